package store

import (
	"time"

	"facedown/games"
)

// Formats 1 and 2 kept a table's board, its past boards, its call and its panels each in
// a shape of its own. Format 3 keeps one list of messages, and no DM's channel.

// moveOutOutbox gives a table of format 1 the outbox that it kept inside its sitting.
func moveOutOutbox(old *oldTable) {
	inside := take[object](old.sitting, "outbox")
	var panels []object
	var calling []int
	for i, seat := range old.seats {
		panels = append(panels, take[object](seat, "panel"))
		called := take[bool](seat, "calling")
		if called {
			calling = append(calling, i)
		}
	}
	if old.Outbox != nil || inside == nil {
		return
	}
	old.outbox = inside
	set(inside, "venue", map[string]any{"guild": old.Guild, "channel": old.Channel, "thread": old.Thread})
	set(inside, "salt", get[games.Seed](old.sitting, "seed").Hash()[:16]) // so that a post that was under way keeps its nonce
	set(inside, "panels", panels)
	set(inside, "calling", calling)
}

// listMessages rewrites an outbox of format 2. Failures are forgotten, so whatever was waiting is tried at once.
func listMessages(old *oldTable) {
	was := old.outbox
	if was == nil {
		return
	}
	old.outbox = only(was, "venue", "salt", "serial", "last", "summon", "role", "lacks", "barred", "obstacle")
	kind := get[string](get[object](was, "venue"), "kind")
	var messages []object
	if (kind == "" || kind == "guest") && !get[bool](was, "lost") {
		messages = channelMessages(old, was, kind)
	}
	var noDMs []int
	for seat, panel := range get[[]object](was, "panels") {
		if get[bool](panel, "off") {
			noDMs = append(noDMs, seat)
		}
		if panel["message"] == nil && kind != "dm" {
			continue
		}
		shows := "panel"
		if get[bool](panel, "pointer") && kind != "dm" {
			shows = "moved_panel"
		}
		dm := oldMessage(panel, shows)
		delete(dm, "channel")
		set(dm, "place", "dm")
		set(dm, "seat", seat)
		messages = append(messages, dm)
	}
	set(old.outbox, "messages", messages)
	set(old.outbox, "no_dms", noDMs)
	set(old.outbox, "notes", get[[]object](was, "mishaps"))
	set(old.outbox, "no_files", kind == "" && get[bool](was, "no_files"))
}

func channelMessages(old *oldTable, was object, kind string) (messages []object) {
	board := get[object](was, "board")
	wantsThread := get[bool](old.terms, "thread") && old.State != nil && old.Open && kind == "" && old.Thread == ""
	if wantsThread && !get[bool](was, "no_thread") && board["message"] == nil {
		serial := get[int](was, "serial") + 1
		thread := oldMessage(nil, "thread")
		set(thread, "serial", serial)
		set(old.outbox, "serial", serial)
		messages = append(messages, thread)
	}
	for _, page := range append(get[[]object](was, "past"), board) {
		m := oldMessage(page, "past_board")
		switch {
		case page["called_at"] != nil:
			set(m, "shows", "call")
			m["step"] = page["called_at"]
		case get[bool](page, "moved"):
			set(m, "shows", "nothing")
		default:
			set(m, "chapter", only(page, "step", "story", "notes", "lobby"))
		}
		if page["message"] != nil && page["called_at"] == nil {
			old.outbox["last_board"] = page["message"]
		}
		messages = append(messages, m)
	}
	live := messages[len(messages)-1]
	set(live, "shows", "board")
	set(live, "hold", get[time.Time](was, "hold"))
	if was["last"] == nil && old.Thread == "" { // format 1 did not keep it
		set(old.outbox, "last", get[string](old.outbox, "last_board"))
	}

	if calling := get[[]int](was, "calling"); len(calling) > 0 {
		call := oldMessage(nil, "call")
		set(call, "serial", get[int](was, "call"))
		set(call, "called", calling)
		messages = append(messages, call)
	}
	return messages
}

// oldMessage converts what every kind of message had.
func oldMessage(was object, shows string) object {
	m := only(was, "serial", "channel", "shown", "earlier")
	set(m, "shows", shows)
	set(m, "id", get[string](was, "message"))
	set(m, "version", get[int](was, "want"))
	if doubt := get[time.Time](was, "doubt"); !doubt.IsZero() {
		set(m, "created", doubt.Add(-2*time.Minute))
	}
	return m
}

// only copies some of an object's keys.
func only(o object, keys ...string) object {
	kept := object{}
	for _, key := range keys {
		if value, has := o[key]; has {
			kept[key] = value
		}
	}
	return kept
}
