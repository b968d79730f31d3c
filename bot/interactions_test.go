package bot

import (
	"context"
	"strings"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func TestAnInteractionThatArrivesTwiceHasOneEffectAndOneAnswer(t *testing.T) {
	n := newRig(t)
	n.discord.SetInteractionTrouble(standin.InteractionTrouble{Repeats: 1})
	g := n.game("corners", n.people(3)...)
	g.round()
	equal(n, "tables", n.openTables(), 1)
	equal(n, "refusals", n.telling("🚫"), 0)
}

// abandon runs a command whose caller does not wait, and returns once the bot is done with it.
func (p *person) abandon(channel *standin.Channel, line string) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	answers := func() int { return p.n.discord.Stats().Routes[standin.AnswerInteraction] }
	before := answers()
	_, _ = p.Invoke(ctx, standin.Typed(channel, line))
	p.n.until("the bot has tried to answer", func() bool { return answers() > before })
	p.n.settle()
}

func TestACommandThatCouldNotBeAnsweredLeavesNothing(t *testing.T) {
	t.Parallel()
	for name, spoil := range map[string]func(*rig){
		"replayed by a resume": func(n *rig) { n.discord.SetInteractionTrouble(standin.InteractionTrouble{Late: 20 * time.Second}) },
		"expired on its way":   func(n *rig) { n.fail(standin.AnswerInteraction, standin.Fault{Code: standin.UnknownInteraction}) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			people := n.people(2)
			people[0].Install()
			spoil(n)
			people[0].abandon(n.channel, "/play htu")
			people[0].abandon(places["a group DM"](n, people), "/play htu")
			n.wait(10 * time.Second)
			equal(n, "open tables and messages", [2]int{n.openTables(), len(n.channel.Messages())}, [2]int{})
		})
	}
}

func TestPatienceWithAClickCountsFromItsID(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	n.discord.SetInteractionTrouble(standin.InteractionTrouble{Late: 2500 * time.Millisecond})
	answer := must(ada.Run(n.channel, "/help"))
	equal(n, "the answer, with no time passing", answer.Type, standin.DeferredReply)
	n.settle()
	n.says(answer.Message.Latest(), "/play")
}

func TestStoppingBeforeATokensReplyLeavesOneMessage(t *testing.T) {
	long(t)
	t.Parallel()
	stopDuring := func(n *rig, route standin.Route, act func()) {
		reply := make(chan struct{})
		defer close(reply)
		before := n.discord.Stats().Routes[route]
		n.fail(route, standin.Fault{HoldReply: reply})
		act()
		n.until("it has arrived", func() bool { return n.discord.Stats().Routes[route] > before })
		n.crash(0)
		n.wait(10 * time.Second)
	}
	t.Run("a lobby", func(t *testing.T) {
		n := newRig(t)
		stopDuring(n, standin.AnswerInteraction, func() { must(n.person("Ada").Run(n.channel, "/play htu")) })
		equal(n, "lobbies", len(n.channel.Messages()), 1)
	})
	t.Run("a reveal by follow-up", func(t *testing.T) {
		n := newRig(t, func(n *rig) { n.options.ChannelLimit, n.options.NetworkClock = 1, n.clock })
		g := n.game("tickets secrets:channel", n.people(3)...)
		cleo := g.people[2]
		g.round(cleo)
		panel := g.panel(cleo)
		n.restart(0)
		n.deal("another", n.channel, liveTerms, n.guests(2)...) // which uses the channel's posts up
		n.wait(time.Second)
		stopDuring(n, standin.CreateFollowUp, func() { cleo.hurry(panel) })
		equal(n, "the lobby, the first board and the reveal", len(g.messages()), 3)
		n.says(g.board(), "Round 2")
	})
}

func TestAPostInAGroupDMIsNoReplyToAPanelWhileAnotherTokenIsLeft(t *testing.T) {
	n := newRig(t)
	g := n.gameIn("a group DM", "tickets", 3)
	cleo := g.people[2]
	for range 3 {
		g.round(cleo)
		n.wait(turnTime / 2)
		g.round()
	}
	equal(n, "calls", n.pings(cleo), 3)
	equal(n, "replies to what others cannot see", len(n.history(func(c standin.Change) bool {
		return c.Message.Audience == nil && c.Message.RepliesToEphemeral
	})), 0)
}

func TestWithoutTheBotAPlayerWhoMayNotAttachFilesCostsTheBoardNoPicture(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.gameIn("a server without the bot", "htu", 2)
	ben := g.people[1]
	ben.Join(g.channel.Server, standin.Member{NoFiles: true})
	for range 4 {
		g.move()
		n.says(g.board(), ".png", "!Attach Files")
	}
	n.says(g.panel(ben), "!.png", "!Attach Files")
	equal(n, "refusals", n.discord.Stats().Refused[standin.MissingPermissions], 0)
}

func TestSlowModeIsNamedWhenALobbyIsShownToItsHostAlone(t *testing.T) {
	n := newRig(t)
	people := n.people(2)
	people[0].Install()
	channel := places["a server without the bot"](n, people)
	people[0].Join(channel.Server, standin.Member{Muted: true})
	n.says(people[0].runIn(channel, "/play htu"), "slow mode")
}

func TestABoardKeepsItsButtonsUntilTheNextOneIsThere(t *testing.T) {
	n := newRig(t, func(n *rig) { n.options.FailRemovedButtons = true })
	g := n.game("tickets secrets:channel", n.people(3)...)
	old := g.board()
	n.fail(standin.CreateMessage, standin.Fault{Status: 503})
	g.round()
	n.says(g.people[0].tap(old, "Play"), "Round 2")
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	_, err := g.people[0].Tap(old, "Play")
	equal(n, "a tap on the old board fails", err != nil && strings.Contains(err.Error(), "removed"), true)
}
