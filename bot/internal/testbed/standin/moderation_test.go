package standin_test

import (
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"facedown/bot/internal/testbed/standin"
)

func TestSomePlacesRefusePostsThoughPermissionsLookComplete(t *testing.T) {
	f := online(t, standin.Options{})
	f.ann.Join(f.server, standin.Member{ManageThreads: true})
	private, locked, voice := f.games.AddPrivateThread("Ours", f.ann), f.games.AddThread("Old"), f.server.AddVoice("Lounge")
	locked.LockOpen()
	f.is(errOf(f.bob.Run(private, "/help")), standin.ErrImpossible)
	f.is(errOf(f.bob.Run(locked, "/help")), standin.ErrImpossible)
	for _, c := range []struct {
		place *standin.Channel
		code  standin.Code
		cure  func()
	}{
		{private, standin.MissingAccess, private.AddBot},
		{locked, standin.ThreadLocked, locked.Reopen},
		{voice, standin.MissingAccess, func() { voice.SetPermissions(standin.Invited | standin.Connect) }},
	} {
		i, answer := f.answered(helpIn(f.ann, c.place), sayHello)
		equal(t, i.AppPermissions, int64(standin.Everyday))
		f.refused(f.tryPost(c.place, hello), c.code)
		f.refused(f.tryEdit(answer.Message, hello), c.code)
		f.ok(f.request("PATCH", webhook(i)+"/messages/@original", hello))
		c.cure()
		f.post(c.place, hello)
	}
	f.violations(0)
}

func (f *fixture) tryThread(m *standin.Message, name string) error {
	return errOf(f.bot.MessageThreadStart(m.Channel.ID, m.ID, name, 60))
}

func TestAThreadFailsForItsNameOrTheirNumberAndOnlyAModeratorDeletesOne(t *testing.T) {
	f := offline(t, standin.Options{})
	news := f.server.AddAnnouncements("news")
	f.server.BlockWords("darn")
	f.server.LimitThreads(1)
	f.refused(f.tryThread(f.post(news, hello), "Darn's table"), standin.TitleBlocked)
	f.ok(nil, f.tryThread(f.post(news, hello), "Table"))
	f.refused(f.tryThread(f.post(f.games, hello), "Table"), standin.TooManyThreads)
	thread := news.Threads()[0]
	equal(t, thread.Kind, standin.AnnouncementThread)
	f.refused(errOf(f.bot.ChannelDelete(thread.ID)), standin.MissingPermissions)
	news.SetPermissions(standin.Invited | standin.ManageThreads)
	f.ok(f.bot.ChannelDelete(thread.ID))
	f.ok(nil, f.tryThread(f.post(f.games, hello), "Table"))
}

func TestAutoModRefusesPublicPostsEditsAndAnswers(t *testing.T) {
	const rude = `{"embeds": [{"description": "Well DARN it"}]}`
	f := online(t, standin.Options{})
	f.server.BlockWords("darn")
	f.refused(f.tryPost(f.games, rude), standin.BlockedByAutoMod)
	f.refused(f.tryEdit(f.post(f.games, hello), rude), standin.BlockedByAutoMod)
	f.post(f.ann.DM(), rude)
	i, done := f.act(f.help)
	f.refused(f.tryAnswer(i, `{"type": 4, "data": `+rude+`}`), standin.BlockedByAutoMod)
	f.ok(nil, f.tryAnswer(i, `{"type": 5}`))
	f.ok(nil, (<-done).err)
	f.refused(errOf(f.request("PATCH", webhook(i)+"/messages/@original", rude)), standin.BlockedByAutoMod)
	f.answered(f.help, `{"type": 4, "data": {"content": "darn", "flags": 64}}`)
	f.violations(0)
}

func TestHiddenEmbedsTakeTheirPicturesAlongButLeaveAPlainOne(t *testing.T) {
	f := offline(t, standin.Options{})
	m := f.games.Message(must(f.bot.ChannelMessageSendComplex(f.games.ID, &discordgo.MessageSend{
		Content: "Plain", Files: append(picture("a.png"), picture("b.png")...),
		Embeds: []*discordgo.MessageEmbed{{Title: "Card", Image: &discordgo.MessageEmbedImage{URL: "attachment://a.png"}}},
	})).ID)
	equal(t, m.WithoutEmbeds().Text(), "Plain\n(b.png)")
	m.SuppressEmbeds()
	f.ok(nil, f.tryEdit(m, hello))
	equal(t, m.Latest().Text(), "Hello\n(b.png)")
	f.ok(nil, f.tryEdit(m, `{"flags": 0}`))
	equal(t, m.Latest().Text(), "Hello\nCard\n(a.png)\n(b.png)")
}

func TestARoleIsPickedAndPingedOnlyIfItMayBe(t *testing.T) {
	f := online(t, standin.Options{})
	open, shut := f.server.AddRole("gamers", true), f.server.AddRole("staff", false)
	f.bob.Join(f.server, standin.Member{Roles: []*standin.Role{open, shut}})
	pings := func(role *standin.Role, allowed string) string {
		return fmt.Sprint(f.post(f.games, `{"content": "<@&`+role.ID+`>", "allowed_mentions": {"roles": ["`+allowed+`"]}}`).Pings)
	}
	equal(t, pings(open, open.ID)+pings(open, shut.ID)+pings(shut, shut.ID), "[Bob][][]")
	f.games.SetPermissions(standin.Invited | standin.MentionEveryone)
	equal(t, pings(shut, shut.ID), "[Bob]")

	f.ok(nil, f.register(`[{"name": "call", "description": "Call", "options": [{"type": 8, "name": "role", "description": "Role"}]}]`))
	f.is(errOf(f.ann.Run(f.games, "/call role:7")), standin.ErrImpossible)
	i, _ := f.answered(func() (standin.Answer, error) { return f.ann.Run(f.games, "/call role:"+open.ID) }, sayHello)
	equal(t, i.ApplicationCommandData().Resolved.Roles[open.ID].Name, "gamers")
}

func TestTheBotCanWorkOutWhoMayViewAChannel(t *testing.T) {
	f := offline(t, standin.Options{})
	role, staff := f.server.AddRole("staff", false), f.server.AddChannel("staff")
	staff.ShowOnlyTo(role)
	f.games.HideFrom(f.bob)
	f.bob.Join(f.server, standin.Member{Roles: []*standin.Role{role}})
	f.ok(nil, f.bot.Open())
	next[discordgo.GuildCreate](f, "GUILD_CREATE")
	for u, roles := range map[*standin.User][]string{f.ann: nil, f.bob: {role.ID}} {
		f.ok(nil, f.bot.State.MemberAdd(&discordgo.Member{GuildID: f.server.ID, User: &discordgo.User{ID: u.ID}, Roles: roles}))
		for _, c := range []*standin.Channel{f.games, staff} {
			mayView := (u == f.bob) == (c == staff)
			f.post(c, hello)
			equal(t, must(f.bot.State.UserChannelPermissions(u.ID, c.ID))&discordgo.PermissionViewChannel != 0, mayView)
			equal(t, u.Last(c) != nil, mayView)
		}
	}
}

func TestAListHasThePublicMessagesAfterOneNewestFirst(t *testing.T) {
	f := online(t, standin.Options{})
	first := f.post(f.games, hello)
	f.answered(f.help, ephemeralReply)
	for _, word := range []string{"a", "b", "c"} {
		f.post(f.games, `{"content": "`+word+`"}`)
	}
	list := func(after string) (words string) {
		for _, m := range must(f.bot.ChannelMessages(f.games.ID, 2, "", after, "")) {
			words += m.Content
		}
		return words
	}
	equal(t, list(first.ID)+" "+list(""), "ba cb")
	f.games.SetPermissions(standin.Invited)
	equal(t, list(first.ID), "")
}
