package standin_test

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"facedown/bot/internal/testbed/standin"
)

const (
	sayHello       = `{"type": 4, "data": {"content": "Hello"}}`
	ephemeralReply = `{"type": 4, "data": {"content": "Psst", "flags": 64}}`
	deferPrivately = `{"type": 5, "data": {"flags": 64}}`
	acknowledge    = `{"type": 6}`
)

func TestACommandArrivesWithItsOptionsAndItsCaller(t *testing.T) {
	f := online(t, standin.Options{})
	f.ann.Join(f.server, standin.Member{Nick: "Annie"})
	i, done := f.act(func() (standin.Answer, error) {
		return f.ann.Run(f.games, "/play cards rounds:12 pace:Slowly thread:false with:"+f.bob.ID)
	})
	data := i.ApplicationCommandData()
	options := data.Options[0].Options
	equal(t, data.Name+" "+data.Options[0].Name, "play cards")
	equal(t, options[0].IntValue(), 12)
	equal(t, options[1].StringValue(), "slow")
	equal(t, options[2].BoolValue(), false)
	equal(t, data.Resolved.Users[f.bob.ID].GlobalName, "Bob")
	equal(t, i.Member.Nick, "Annie")
	equal(t, i.Member.User.ID, f.ann.ID)
	equal(t, i.AppPermissions, 309237763072)

	f.ok(nil, f.bot.InteractionRespond(i, &discordgo.InteractionResponse{Type: 4, Data: &discordgo.InteractionResponseData{Content: "Hello"}}))
	answer := <-done
	equal(t, answer.Type, standin.Reply)
	equal(t, answer.Message.Command, "play cards")
	equal(t, f.bob.Last(f.games).Text(), "Hello")
	f.violations(0)
}

func TestTheClientRefusesCommandsThatAreNotOnOffer(t *testing.T) {
	f := online(t, standin.Options{})
	for _, line := range []string{
		"", "/nothing", "/play", "/play dice", "/help me", "/admin", "/play cards rounds:25", "/play cards rounds:many",
		"/play cards pace:fast", "/play cards colour:red", "/play cards with:5", "/play cards thread:maybe",
	} {
		f.is(errOf(f.ann.Run(f.games, line)), standin.ErrImpossible)
	}
	f.is(errOf(f.ann.Run(f.ann.DM(), "/play cards")), standin.ErrImpossible)
	f.is(errOf(f.ann.Run(f.bob.DM(), "/help")), standin.ErrImpossible)
	f.bob.Leave(f.server)
	f.is(errOf(f.bob.Run(f.games, "/help")), standin.ErrImpossible)
}

func TestManageServerOrAnOverrideOpensAnAdminCommand(t *testing.T) {
	f := online(t, standin.Options{})
	i, _ := f.answered(func() (standin.Answer, error) {
		return f.ann.Invoke(t.Context(), standin.Invocation{Channel: f.games, Path: "admin", Override: true})
	}, ephemeralReply)
	equal(t, i.Member.Permissions&discordgo.PermissionManageServer, 0)

	f.ann.Join(f.server, standin.Member{ManageServer: true})
	i, _ = f.answered(func() (standin.Answer, error) { return f.ann.Run(f.games, "/admin") }, ephemeralReply)
	equal(t, i.Member.Permissions&discordgo.PermissionManageServer, discordgo.PermissionManageServer)
}

func TestInDMsTheCallerIsAUser(t *testing.T) {
	f := online(t, standin.Options{})
	i, answer := f.answered(func() (standin.Answer, error) { return f.ann.Run(f.ann.DM(), "/help") }, sayHello)
	equal(t, i.Member, nil)
	equal(t, i.User.ID, f.ann.ID)
	equal(t, answer.Message.Audience, f.ann)
}

func TestAnEphemeralMessageIsForItsOwnerAndItsTokenAlone(t *testing.T) {
	f := online(t, standin.Options{})
	i, answer := f.answered(f.help, ephemeralReply)
	equal(t, len(f.ann.Sees(f.games)), 1)
	equal(t, len(f.bob.Sees(f.games)), 0)
	f.refused(f.tryEdit(answer.Message, `{"content": "x"}`), standin.UnknownMessage)
	f.violations(1)

	f.ok(f.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Content: new("Still secret")}))
	equal(t, answer.Message.Content, "Psst")
	equal(t, answer.Message.Latest().Content, "Still secret")

	f.bob.Dismiss(answer.Message)
	equal(t, len(f.ann.Sees(f.games)), 1)
	f.ann.Dismiss(answer.Message)
	f.ok(f.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Content: new("Unseen")}))
	equal(t, len(f.ann.Sees(f.games)), 0)
}

func TestAnInteractionTakesOneAnswer(t *testing.T) {
	f := online(t, standin.Options{})
	i, _ := f.answered(f.help, sayHello)
	f.refused(f.tryAnswer(i, sayHello), standin.AlreadyAnswered)
	f.violations(1)
}

func TestAnsweringAgainAfterALostReplyIsNoViolation(t *testing.T) {
	f := online(t, standin.Options{})
	i, done := f.act(f.help)
	f.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{LoseReply: true} })
	equal(t, f.tryAnswer(i, sayHello) != nil, true)
	equal(t, (<-done).Type, standin.Reply)
	f.SetFaults(nil)
	f.refused(f.tryAnswer(i, sayHello), standin.AlreadyAnswered)
	f.violations(0)
}

func TestALateAnswerFindsTheTokenDead(t *testing.T) {
	f := online(t, standin.Options{AnswerTime: time.Millisecond})
	i, done := f.act(f.help)
	f.is((<-done).err, standin.ErrNoAnswer)
	f.refused(f.tryAnswer(i, sayHello), standin.UnknownInteraction)
	f.refused(errOf(f.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "x"})), standin.UnknownWebhook)
}

func TestWithoutADeadlineAUserWaitsUntilTheyGiveUpOrTheStandinCloses(t *testing.T) {
	f := online(t, standin.Options{AnswerTime: standin.NoDeadline})
	ctx, giveUp := context.WithCancel(t.Context())
	i, done := f.act(func() (standin.Answer, error) {
		return f.ann.Invoke(ctx, standin.Invocation{Channel: f.games, Path: "help"})
	})
	giveUp()
	f.is((<-done).err, context.Canceled)
	f.ok(nil, f.tryAnswer(i, sayHello))

	_, done = f.act(f.help)
	f.Close()
	f.is((<-done).err, standin.ErrClosed)
}

func TestATokenLivesFifteenMinutes(t *testing.T) {
	f := online(t, standin.Options{})
	i, _ := f.answered(f.help, sayHello)
	f.clock.Advance(15*time.Minute - time.Second)
	f.ok(f.bot.InteractionResponse(i))
	f.clock.Advance(time.Second)
	f.refused(errOf(f.bot.InteractionResponse(i)), standin.InvalidWebhookToken)
}

func TestOnlySoManyTokensAreKept(t *testing.T) {
	f := online(t, standin.Options{KeepInteractions: 1})
	first, _ := f.answered(f.help, sayHello)
	second, _ := f.answered(f.help, sayHello)
	f.refused(errOf(f.bot.InteractionResponse(first)), standin.InvalidWebhookToken)
	f.ok(f.bot.InteractionResponse(second))
}

func TestADeferralFixesWhoSeesTheAnswer(t *testing.T) {
	f := online(t, standin.Options{})
	i, answer := f.answered(f.help, deferPrivately)
	equal(t, answer.Message.Loading, true)
	f.ok(f.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "Done"}))
	equal(t, answer.Message.Latest().Content, "Done")
	equal(t, answer.Message.Latest().Loading, false)
	equal(t, f.bob.Last(f.games), nil)

	i, _ = f.answered(f.help, `{"type": 5}`)
	f.refused(errOf(f.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "Secret", Flags: 64})), standin.InvalidBody)
}

func TestFollowUpsBelongToTheirToken(t *testing.T) {
	f := online(t, standin.Options{})
	i, _ := f.answered(f.help, sayHello)
	other, _ := f.answered(f.help, ephemeralReply)
	m := must(f.bot.FollowupMessageCreate(i, true, &discordgo.WebhookParams{Content: "More"}))
	f.ok(f.bot.FollowupMessageEdit(i, m.ID, &discordgo.WebhookEdit{Content: new("Even more")}))
	equal(t, f.bob.Last(f.games).Content, "Even more")
	f.refused(f.bot.FollowupMessageDelete(other, m.ID), standin.UnknownMessage)
	f.ok(nil, f.bot.FollowupMessageDelete(i, m.ID))
	f.ok(nil, f.bot.InteractionResponseDelete(i))
	equal(t, f.bob.Last(f.games), nil)
	equal(t, f.Stats().Exempt, 7)
}

func TestTapsAndPicksUpdateTheirMessage(t *testing.T) {
	f := online(t, standin.Options{})
	m := f.post(f.games, board)
	equal(t, m.Text(), "Board\n[Join] ~[Start]~\n[Suit ▾ ♥️ Hearts | Spades]")

	i, answer := f.answered(func() (standin.Answer, error) { return f.ann.Tap(m, "Join") },
		`{"type": 7, "data": {"content": "Ann joined", "components": null}}`)
	equal(t, i.MessageComponentData().CustomID, "join")
	equal(t, answer.Message.Edits, 1)
	equal(t, len(answer.Message.Rows), 2)

	i, answer = f.answered(func() (standin.Answer, error) { return f.bob.Pick(m, "Hearts") }, acknowledge)
	equal(t, fmt.Sprint(i.MessageComponentData().Values), "[h]")
	equal(t, i.Message.Content, "Ann joined")
	equal(t, answer.Type, standin.DeferredUpdate)
	f.ok(f.bot.InteractionResponseEdit(i, &discordgo.WebhookEdit{Components: &[]discordgo.MessageComponent{}}))
	equal(t, m.Latest().Text(), "Ann joined")

	i, _ = f.answered(func() (standin.Answer, error) { return f.bob.Tap(m, "join") }, ephemeralReply)
	equal(t, len(i.Message.Components), 0)
	f.violations(0)
}

func TestOnlyAForgedClickGetsPastTheClient(t *testing.T) {
	f := online(t, standin.Options{})
	m := f.post(f.games, board)
	_, private := f.answered(f.help, `{"type": 4, "data": `+strings.Replace(board, "{", `{"flags": 64,`, 1)+`}`)
	gone := f.post(f.games, board)
	gone.Delete()
	for _, click := range []standin.Click{
		{Message: m, CustomID: "start"},
		{Message: m, CustomID: "nonsense"},
		{Message: m, CustomID: "suit"},
		{Message: m, CustomID: "suit", Values: []string{"clubs"}},
		{Message: m, CustomID: "suit", Values: []string{"h", "s"}},
		{Message: private.Message, CustomID: "join"},
		{Message: gone, CustomID: "join"},
	} {
		f.is(errOf(f.bob.Click(t.Context(), click)), standin.ErrImpossible)
		click.Forged = true
		i, _ := f.answered(func() (standin.Answer, error) { return f.bob.Click(t.Context(), click) }, acknowledge)
		equal(t, i.MessageComponentData().CustomID, click.CustomID)
	}
}

func TestManyUsersTapAtOnce(t *testing.T) {
	const users = 20
	f := online(t, standin.Options{AnswerTime: standin.NoDeadline})
	m := f.post(f.games, board)
	var running sync.WaitGroup
	for n := range users {
		running.Go(func() {
			user := f.server.AddUser(fmt.Sprint("Player ", n))
			if answer, err := user.Tap(m, "Join"); err != nil || answer.Message.Content != user.Name {
				t.Errorf("%s got %+v and %v, want their own name", user, answer.Message, err)
			}
		})
	}
	for range users {
		i := next[discordgo.InteractionCreate](f, "INTERACTION_CREATE").Interaction
		running.Go(func() { f.is(f.tryAnswer(i, `{"type": 7, "data": {"content": "`+i.Member.User.GlobalName+`"}}`), nil) })
	}
	running.Wait()
	equal(t, m.Latest().Edits, users)
}

func TestARefusedAnswerLeavesTheInteractionOpen(t *testing.T) {
	f := online(t, standin.Options{Validate: noSchema})
	i, done := f.act(f.help)
	for _, body := range []string{acknowledge, `{"type": 7, "data": {"content": "x"}}`, `{"type": 1}`, `{"type": 5, "data": {"content": "x"}}`} {
		f.refused(f.tryAnswer(i, body), standin.InvalidBody)
	}
	f.refused(f.tryAnswer(i, `{"type": 4}`), standin.EmptyMessage)
	f.violations(5)

	var reply struct {
		Resource struct{ Message discordgo.Message }
	}
	f.ok(nil, json.Unmarshal(must(f.request("POST", "/interactions/"+i.ID+"/"+i.Token+"/callback?with_response=true", sayHello)), &reply))
	equal(t, reply.Resource.Message.ID, (<-done).Message.ID)
}

func TestNothingReachesABotThatIsOfflineOrHasAnEndpoint(t *testing.T) {
	f := online(t, standin.Options{})
	f.SetEndpointURL("https://bot.example/interactions")
	f.is(errOf(f.help()), standin.ErrOffline)
	for _, path := range []string{"/applications/@me", "/oauth2/applications/@me"} {
		equal(t, strings.Contains(string(must(f.request("GET", path, ""))), `"interactions_endpoint_url":"https://bot.example/`), true)
	}
	f.SetEndpointURL("")
	f.DropGateway()
	f.is(errOf(f.help()), standin.ErrOffline)
}

func TestCommandsAreCheckedAndKeepTheirIDs(t *testing.T) {
	f := offline(t, standin.Options{Validate: noSchema})
	help := []*discordgo.ApplicationCommand{{Name: "help", Description: "Help", Options: []*discordgo.ApplicationCommandOption{
		{Type: 4, Name: "page", Description: "Page", Choices: []*discordgo.ApplicationCommandOptionChoice{{Name: "One", Value: 1}}},
	}}}
	first := must(f.bot.ApplicationCommandBulkOverwrite(standin.BotID, "", help))
	f.ok(f.bot.ApplicationCommandBulkOverwrite(standin.BotID, "", help))
	equal(t, must(f.bot.ApplicationCommands(standin.BotID, ""))[0].ID, first[0].ID)
	equal(t, f.Commands()[0].Options[0].Choices[0].Text(), "1")

	with := func(options string) string { return `{"name": "a", "description": "A", "options": [` + options + `]}` }
	const text = `{"type": 3, "name": "t", "description": "T"`
	for problem, command := range map[string]string{
		"lowercase":          `{"name": "Help", "description": "A"}`,
		"description":        `{"name": "a"}`,
		"used twice":         `{"name": "a", "description": "A"}, {"name": "a", "description": "A"}`,
		"unknown field":      `{"name": "a", "description": "A", "context": [0]}`,
		"contexts":           `{"name": "a", "description": "A", "contexts": [3]}`,
		"before optional":    with(text + `}, {"type": 3, "name": "u", "description": "U", "required": true}`),
		"mixes":              with(text + `}, {"type": 1, "name": "u", "description": "U"}`),
		"too deep":           with(`{"type": 1, "name": "u", "description": "U", "options": [{"type": 1, "name": "v", "description": "V"}]}`),
		"another type":       with(text + `, "choices": [{"name": "n", "value": 1}]}`),
		"and autocomplete":   with(text + `, "autocomplete": true, "choices": [{"name": "n", "value": "v"}]}`),
		"choices: 26 is not": with(text + `, "choices": [` + times(26, `{"name": "n", "value": "v#"}`) + `]}`),
	} {
		_, err := f.request("PUT", "/applications/"+standin.BotID+"/commands", "["+command+"]")
		if !strings.Contains(fmt.Sprint(err), problem) {
			t.Errorf("got %v, want %q", err, problem)
		}
	}
	equal(t, f.Commands()[0].Name, "help")
}

// BenchmarkClick is a tap that discordgo answers by updating the message. It counts the work of both sides.
func BenchmarkClick(b *testing.B) {
	f := online(b, standin.Options{KeepInteractions: 1000, KeepMessages: 50})
	m := f.post(f.games, board)
	b.ReportAllocs()
	for b.Loop() {
		f.answered(func() (standin.Answer, error) { return f.ann.Tap(m, "Join") }, `{"type": 7, "data": `+board+`}`)
	}
}

func TestAModalKeepsDiscordsLimits(t *testing.T) {
	const modal = `{"type": 9, "data": {"custom_id": "form", "title": %q, "components": [
		{"type": 18, "label": "Why?", "component": {"type": 4, "custom_id": "why", "style": 2, "max_length": 5}}]}}`
	f := online(t, standin.Options{Validate: noSchema})
	i, done := f.act(f.help)
	f.refused(f.tryAnswer(i, fmt.Sprintf(modal, strings.Repeat("x", 46))), standin.InvalidBody)
	f.refused(f.tryAnswer(i, `{"type": 8, "data": {"choices": []}}`), standin.InvalidBody)
	f.ok(nil, f.tryAnswer(i, fmt.Sprintf(modal, "Tell us")))
	equal(t, (<-done).Modal.Title, "Tell us")
	f.is(errOf(f.ann.Submit(t.Context(), "")), standin.ErrImpossible)
	f.is(errOf(f.ann.Submit(t.Context(), "Because")), standin.ErrImpossible)
	f.is(errOf(f.bob.Submit(t.Context(), "So")), standin.ErrImpossible)
	f.violations(2)
}
