package screen

import (
	"cmp"
	"time"

	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
	"facedown/store/model"
)

// MaxAllowedChannels keeps that list within one message.
const MaxAllowedChannels = 50

// RoleRest is the least time between two calls of a server's role.
const RoleRest = 30 * time.Minute

// ServerSettings shows what an admin has set. turnTime is the operator's, and pings says that the role can be notified.
func (r Reader) ServerSettings(d store.Defaults, allowed []model.ChannelID, turnTime time.Duration, pings bool) Screen {
	return Page(r.Say("admin.title"), games.Lines(
		r.Say(cmp.Or(When(len(allowed) > 0, "admin.channels"), "admin.everywhere"), words.Arg("channels", r.channels(allowed))),
		r.Say(cmp.Or(When(d.Threads, "admin.threads"), "admin.no_threads")),
		r.Say("admin.time", words.Arg("time", r.Span(cmp.Or(d.TurnTime, turnTime)))),
		r.Say(cmp.Or(When(d.NoDMs, "admin.in_channel"), "admin.by_dm")),
		r.Say(cmp.Or(When(d.Language != "", "admin.language"), "admin.any_language"), words.Arg("name", LanguageName(Catalogue.Match(d.Language)))),
		r.Say(cmp.Or(When(d.Role != "", "admin.role"), "admin.no_role"), words.Arg("role", Role(d.Role)), words.Arg("time", r.Span(RoleRest))),
		When(d.Role != "" && !pings, r.Say("admin.role_silent")),
		Small(r.Say("admin.how"))))
}

// AdminTables is one page of a server's open tables, to end one of them.
func (r Reader) AdminTables(tables []Listed, page int, more bool) Screen {
	if len(tables) == 0 {
		return Plain(r.Say("admin.no_tables"))
	}
	s := Plain(r.Say("admin.which_table"))
	s.AddMenu(route.EndTable{}, r.Label("menu.end"), r.tableOptions(tables, ""))
	s.AddButtons(r.Turners(page, more, func(n int) route.Button { return route.Tables{Page: n} })...)
	return s
}

// EndedByAdmin confirms that.
func (r Reader) EndedByAdmin(id model.TableID) Screen {
	return Plain(r.Say("admin.ended", Numbered(id)))
}
