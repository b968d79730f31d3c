package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"facedown/bot/internal/testbed/standin"
)

func board(t *testing.T) Message {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	return Message{
		Content: "Round 1",
		Embeds:  []Embed{{Title: "Last round"}, {Title: "Dice", Description: "Ada to roll", Footer: "Table 1", Color: 0x336699}},
		Rows: []Row{
			{Buttons: []Button{{ID: "play", Label: "Play", Style: Primary}, {ID: "back", Label: "Back", Disabled: true}, {URL: "https://example.com", Label: "Rules"}}},
			{Menu: &Menu{ID: "move", Placeholder: "Bid", Options: []MenuOption{{Value: "1", Label: "One", Detail: "The least"}}}},
		},
		File: &File{Name: "board.png", Alt: "Two dice", Data: picture.Bytes()},
	}
}

func (w *world) message(sent Sent, err error) *standin.Message {
	w.Helper()
	w.must(err)
	message := w.channel.Message(string(sent.ID))
	if message == nil {
		w.Fatalf("there is no message %q", sent.ID)
	}
	return message
}

func (w *world) failure(err error) *Error {
	w.Helper()
	e, ok := errors.AsType[*Error](err)
	if !ok {
		w.Fatalf("got %v, want an *Error", err)
	}
	w.noToken(fmt.Sprintf("%v %+v %#v", e, *e, *e))
	return e
}

func (w *world) fail(route standin.Route, fault standin.Fault) {
	w.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == route {
			return fault
		}
		return standin.Fault{}
	})
}

func TestAnEditReplacesTheWholeView(t *testing.T) {
	w := newWorld(t, standin.Options{})
	channel := ID(w.channel.ID)
	posted := w.message(w.client.Post(t.Context(), channel, board(t), "1"))
	if file, ok := posted.Attachment(posted.Embeds[1].Image.URL); !ok || file.Description != "Two dice" || len(posted.Components()) != 4 {
		t.Errorf("the board reads:\n%s", posted.Text())
	}
	w.must(w.edit(posted.ID, board(t)))
	if n := len(posted.Latest().Attachments); n != 1 {
		t.Errorf("%d pictures after a redraw, want 1", n)
	}
	w.must(w.edit(posted.ID, Message{Content: "Over", Ephemeral: true}))
	if left := posted.Latest(); left.Content != "Over" || len(left.Embeds)+len(left.Rows)+len(left.Attachments) > 0 {
		t.Errorf("the edit left:\n%s", left.Text())
	}
	w.must(w.client.Delete(t.Context(), channel, ID(posted.ID)))
	if err := w.edit(posted.ID, Message{Content: "Gone"}); CodeOf(err) != UnknownMessage {
		t.Errorf("editing a deleted message: %v", err)
	}
}

func TestOnlyListedUsersArePinged(t *testing.T) {
	w := newWorld(t, standin.Options{})
	ben := w.server.AddUser("Ben")
	text := fmt.Sprintf("<@%s> <@%s> @everyone", w.ada.ID, ben.ID)
	if m := w.message(w.post(text)); len(m.Pings) > 0 || m.MentionsEveryone {
		t.Errorf("a plain message pinged %v", m.Pings)
	}
	m := w.message(w.client.Post(t.Context(), ID(w.channel.ID), Message{Content: text, Ping: []ID{ID(ben.ID)}}, ""))
	if !slices.Equal(m.Pings, []*standin.User{ben}) || m.MentionsEveryone {
		t.Errorf("pinged %v, want Ben", m.Pings)
	}
}

func TestANonceMakesARetryHarmless(t *testing.T) {
	w := newWorld(t, standin.Options{})
	w.fail(standin.CreateMessage, standin.Fault{LoseReply: true})
	_, err := w.client.Post(t.Context(), ID(w.channel.ID), board(t), "reveal-1")
	if e := w.failure(err); !e.Temporary() || e.Status != 0 {
		t.Errorf("a lost reply gave %v", e)
	}
	w.discord.SetFaults(nil)
	w.message(w.client.Post(t.Context(), ID(w.channel.ID), board(t), "reveal-1"))
	if n := len(w.channel.Messages()); n != 1 {
		t.Errorf("%d messages, want 1", n)
	}
}

func TestEveryWayToAnswer(t *testing.T) {
	w, ctx := connected(t), t.Context()
	lobby := w.message(w.client.Reply(ctx, w.command(w.channel, "/help").Token, board(t)))
	tap := func() Token {
		return w.act(func() (standin.Answer, error) { return w.ada.Tap(lobby.Latest(), "Play") }).Token
	}
	view := board(t)

	view.Content = "Updated"
	w.must(w.client.Update(ctx, tap(), view))
	if got := lobby.Latest(); got.Content != "Updated" || len(got.Attachments) != 1 {
		t.Errorf("after Update:\n%s", got.Text())
	}

	token := tap()
	view.Content = "Edited"
	w.must(w.client.Acknowledge(ctx, token))
	if got := w.message(w.client.EditOriginal(ctx, token, view)); got.ID != lobby.ID || got.Content != "Edited" {
		t.Errorf("after Acknowledge and EditOriginal:\n%s", got.Text())
	}
	record := Message{Ephemeral: true, File: &File{Name: "game.json", Data: []byte("{}")}}
	if got := w.message(w.client.FollowUp(ctx, token, record)); !got.Ephemeral || len(got.Attachments) != 1 {
		t.Errorf("the follow-up: %+v", got)
	}

	for _, ephemeral := range []bool{true, false} {
		token = tap()
		w.must(w.client.Defer(ctx, token, ephemeral))
		late := w.message(w.client.EditOriginal(ctx, token, Message{Content: "Sorry to keep you"}))
		if late.Ephemeral != ephemeral || late.Loading {
			t.Errorf("after Defer(%v): %+v", ephemeral, late)
		}
	}

	token = tap()
	_, err := w.client.Reply(ctx, token, Message{Content: "Your hand", Ephemeral: true})
	w.must(err)
	if got := w.message(w.client.Original(ctx, token)); got.Audience != w.ada {
		t.Errorf("the panel is seen by %v", got.Audience)
	}
}

func TestDMsAndThreads(t *testing.T) {
	w, ctx := newWorld(t, standin.Options{}), t.Context()
	dm, err := w.client.OpenDM(ctx, ID(w.ada.ID))
	w.must(err)
	w.ada.CloseDMs()
	if _, err := w.client.Post(ctx, dm, Message{Content: "Your hand"}, ""); dm != ID(w.ada.DM().ID) || CodeOf(err) != CannotDM {
		t.Errorf("posting to closed DMs %s: %v", dm, err)
	}

	lobby := ID(w.message(w.post("Lobby")).ID)
	for _, from := range []ID{lobby, lobby, ""} {
		id, err := w.client.StartThread(ctx, ID(w.channel.ID), from, "Table 1")
		w.must(err)
		thread := w.discord.Channel(string(id))
		thread.Archive()
		w.must(w.client.Unarchive(ctx, id))
		if thread.Kind != standin.PublicThread || thread.Archived() {
			t.Errorf("the thread from %q is of kind %d, archived: %v", from, thread.Kind, thread.Archived())
		}
	}
	if n := len(w.channel.Threads()); n != 2 {
		t.Errorf("%d threads, want 2", n)
	}
}

func TestAThreadInAnAnnouncementChannelIsOfItsTypeAndLeavesListsInAnHour(t *testing.T) {
	w := newWorld(t, standin.Options{})
	id, err := w.client.StartThread(t.Context(), ID(w.channel.Server.AddAnnouncements("news").ID), "", "Table 1")
	w.must(err)
	if thread := w.discord.Channel(string(id)); thread.Kind != standin.AnnouncementThread || thread.ListedFor() != time.Hour {
		t.Errorf("it is of kind %d, and listed for %v", thread.Kind, thread.ListedFor())
	}
}

func TestCommandsComeBackAsTheyWereSet(t *testing.T) {
	w := newWorld(t, standin.Options{})
	app, err := w.client.Application(t.Context())
	w.must(err)
	w.must(w.client.SetCommands(t.Context(), app.ID, testCommands))
	got, err := w.client.Commands(t.Context(), app.ID)
	w.must(err)
	if diff := cmp.Diff(testCommands, got); diff != "" {
		t.Error(diff)
	}
	if testCommands[0].Equal(testCommands[1]) {
		t.Error("two different commands are equal")
	}
	for _, command := range w.discord.Commands() {
		if slices.Contains(command.IntegrationTypes, 1) != (command.Name == "play") || command.RunsIn(w.ada.DM()) == (command.Name == "admin") {
			t.Errorf("/%s is offered in contexts %v to installs %v", command.Name, command.Contexts, command.IntegrationTypes)
		}
	}
}

func TestAFailureIsTypedReportedAndNotRetried(t *testing.T) {
	for name, test := range map[string]struct {
		fault     standin.Fault
		want      Error
		temporary bool
	}{
		"a missing permission":  {standin.Fault{Code: standin.MissingPermissions}, Error{Status: 403, Code: MissingPermissions}, false},
		"a proxy's bad gateway": {standin.Fault{Status: 502, NotJSON: true}, Error{Status: 502}, true},
		"a rate limit":          {standin.Fault{RetryAfter: 1500 * time.Millisecond}, Error{Status: 429, RetryAfter: 1500 * time.Millisecond}, true},
		"a proxy's rate limit":  {standin.Fault{RetryAfter: 2 * time.Second, NotJSON: true}, Error{Status: 429, RetryAfter: 2 * time.Second}, true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, standin.Options{})
			var reported []*Error
			w.client.onError = func(e *Error) { reported = append(reported, e) }
			w.fail(standin.CreateMessage, test.fault)
			_, err := w.post("Hello")
			e := w.failure(err)
			if e.Status != test.want.Status || e.Code != test.want.Code || e.RetryAfter != test.want.RetryAfter || e.Temporary() != test.temporary {
				t.Errorf("got %v, want %v", e, &test.want)
			}
			w.await(func() bool { return w.discord.Stats().Limited > 0 })
			if n := w.discord.Stats().Limited; n != 1 || len(reported) != 1 {
				t.Errorf("%d requests and %d reports, want one of each", n, len(reported))
			}
		})
	}
}

func TestNoTokenIsEverPrinted(t *testing.T) {
	w := connected(t)
	in := w.command(w.channel, "/help")
	kept := struct{ token Token }{in.Token}
	w.noToken(fmt.Sprintf("%v %+v %#v %s %q %+v %#v", in, in, in, in.Token, in.Token, kept, kept))

	w.fail(standin.AnswerInteraction, standin.Fault{LoseReply: true})
	_ = w.failure(w.client.Defer(t.Context(), in.Token, true))
	w.fail(standin.GetOriginal, standin.Fault{RetryAfter: time.Second})
	_, limited := w.client.Original(t.Context(), in.Token)
	_ = w.failure(limited)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.client.EditOriginal(ctx, in.Token, Message{Content: "Late"}); !errors.Is(w.failure(err), context.Canceled) {
		t.Errorf("a cancelled call gave %v", err)
	}
}

func TestNothingIsSentAfterTheTokenIsRefused(t *testing.T) {
	w := newWorld(t, standin.Options{})
	sent := 0
	w.client.onError = func(*Error) { sent++ }
	w.discord.RevokeToken()
	for range 3 {
		if _, err := w.post("Hello"); !errors.Is(w.failure(err), ErrTokenRefused) {
			t.Errorf("got %v", err)
		}
	}
	if sent != 1 {
		t.Errorf("%d requests, want 1", sent)
	}
}

func TestALapsedInteractionTokenIsNotTheBots(t *testing.T) {
	w := connected(t)
	w.fail(standin.GetOriginal, standin.Fault{Status: http.StatusUnauthorized, Code: standin.InvalidWebhookToken})
	if _, err := w.client.Original(t.Context(), w.command(w.channel, "/help").Token); CodeOf(err) != Code(standin.InvalidWebhookToken) {
		t.Errorf("got %v", err)
	}
	w.message(w.post("Still here"))
}

func TestAPlainPictureIsKeptWithoutAnUpload(t *testing.T) {
	w := connected(t)
	view := board(t)
	view.Embeds = nil
	sent, err := w.client.Post(t.Context(), ID(w.channel.ID), view, "")
	posted := w.message(sent, err)
	in := w.act(func() (standin.Answer, error) { return w.ada.Tap(posted, "Play") })
	if in.Attachment != sent.Attachment || in.Attachment.Name != "board.png" {
		t.Fatalf("the tap names %v, and the post %v", in.Attachment, sent.Attachment)
	}
	w.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Uploaded > 0 {
			t.Errorf("%d bytes were uploaded", r.Uploaded)
		}
		return standin.Fault{}
	})
	view.Content, view.File = "Round 2", &File{Name: in.Attachment.Name, Keep: in.Attachment.ID}
	w.must(w.client.Update(t.Context(), in.Token, view))
	if got := posted.Latest(); got.Content != "Round 2" || len(got.Attachments) != 1 || ID(got.Attachments[0].ID) != in.Attachment.ID {
		t.Errorf("after the edit:\n%s", got.Text())
	}
}

func TestOnlyListedRolesArePinged(t *testing.T) {
	w := newWorld(t, standin.Options{})
	players, others := w.server.AddRole("Players", true), w.server.AddRole("Others", true)
	call := Message{Content: fmt.Sprintf("<@&%s> <@&%s>", players.ID, others.ID), PingRoles: []ID{ID(players.ID)}}
	if m := w.message(w.client.Post(t.Context(), ID(w.channel.ID), call, "")); !slices.Equal(m.Roles, []*standin.Role{players}) {
		t.Errorf("pinged %v, want Players", m.Roles)
	}
}

func TestATokenEditsAndDeletesWhatItSent(t *testing.T) {
	w, ctx := connected(t), t.Context()
	token := w.command(w.channel, "/help").Token
	w.message(w.client.Reply(ctx, token, Message{Content: "First"}))
	second := ID(w.message(w.client.FollowUp(ctx, token, Message{Content: "Second"})).ID)
	if got := w.message(w.client.EditFollowUp(ctx, token, second, Message{Content: "Edited"})); ID(got.ID) != second || got.Content != "Edited" {
		t.Errorf("the follow-up reads %q", got.Content)
	}
	w.must(w.client.DeleteFollowUp(ctx, token, second))
	w.must(w.client.DeleteOriginal(ctx, token))
	if left := w.channel.Messages(); len(left) > 0 {
		t.Errorf("%d messages are left", len(left))
	}
}

func TestLaterMessagesAreListedOldestFirstAndKnownAsOwnBeforeTheGatewayIsReady(t *testing.T) {
	w := newWorld(t, standin.Options{})
	first := ID(w.message(w.post("First")).ID)
	second := ID(w.message(w.client.Post(t.Context(), ID(w.channel.ID), board(t), "")).ID)
	third := ID(w.message(w.post("Third")).ID)
	got, err := w.client.After(t.Context(), ID(w.channel.ID), first)
	w.must(err)
	want := []Listed{{ID: second, Own: true, Content: board(t).Content, CustomIDs: []string{"play", "back", "move"}}, {ID: third, Own: true, Content: "Third"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
