package bot

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"facedown/bot/internal/testbed/standin"
)

func (n *rig) posts() int { return n.discord.Stats().Routes[standin.CreateMessage] }

func TestRetryAfterIsObeyed(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"a route's":  {RetryAfter: 7500 * time.Millisecond},
		"the global": {RetryAfter: 7500 * time.Millisecond, Global: true},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("tickets secrets:channel", n.people(3)...)
			g.round(g.people[2])
			panel := g.panel(g.people[2])
			n.fail(standin.CreateMessage, fault)
			posts := n.posts()
			g.people[2].choose(panel, first)
			n.discord.SetFaults(nil)
			n.wait(7 * time.Second)
			equal(n, "posts tried while waiting", n.posts()-posts, 1)
			n.wait(time.Second)
			n.says(g.board(), "Round 2")
		})
	}
}

func TestFailuresAreTriedAgainEverMoreSlowly(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]struct {
		fault   standin.Fault
		seconds []int
	}{
		"a server error":       {standin.Fault{Status: 500}, []int{1, 2, 4, 8, 16, 32, 62, 92, 122, 152}},
		"a missing permission": {standin.Fault{Code: standin.MissingPermissions}, []int{10, 30, 70, 150}},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("tickets", n.people(3)...)
			n.fail(standin.CreateMessage, want.fault)
			g.round()
			var tries []int
			for second, posts := 1, n.posts(); second <= 160; second++ {
				if n.wait(time.Second); n.posts() > posts {
					tries, posts = append(tries, second), n.posts()
				}
			}
			if !slices.Equal(tries, want.seconds) {
				t.Errorf("tried again after %v seconds, want %v", tries, want.seconds)
			}
		})
	}
}

func TestWhoIsThinkingIsShownOnceItMatters(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(4)...)
	g.move()
	g.move()
	n.wait(20 * time.Second)
	n.says(g.board(), "Thinking: ■ Cleo and ◆ Dev.")
	g.move()
	n.wait(6 * time.Second)
	n.says(g.board(), "Thinking: ◆ Dev.")
	equal(n, "edits", g.board().Edits, 2)
}

func TestNearTheGlobalLimitTidyingYieldsToReveals(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Settings.Discord.RequestsPerSecond = 10 })
	n.wait(2 * time.Second)
	g := n.game("tickets secrets:channel", n.people(3)...)
	untidy := func() bool { return len(g.messages()[len(g.messages())-2].Rows) > 0 }
	g.playUntil(untidy) // with no time passing, until the second's requests run short
	n.says(g.board(), "[Play]")
	n.wait(3 * time.Second)
	equal(n, "buttons left on the board before", untidy(), false)
}

func TestALimitOnEditsHoldsUpNoReveal(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.EditMessage, standin.Fault{RetryAfter: 20 * time.Second})
	g.round()
	g.round()
	n.says(g.board(), "Round 3")
	n.discord.SetFaults(nil)
	n.wait(21 * time.Second)
	n.wait(time.Second) // one edit goes first, and the other may wait for what its answer says of the limit
	equal(n, "buttons left on the first board", len(g.messages()[1].Rows), 0)
	equal(n, "buttons left on the second board", len(g.messages()[2].Rows), 0)
}

func TestAReminderThatIsRefusedBacksOffThoughEditsWork(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.channel.SetPermissions(standin.Invited &^ standin.Send)
	for range 180 {
		n.wait(10 * time.Second)
	}
	equal(n, "refusals in half an hour are few", n.discord.Stats().Refused[standin.MissingPermissions] < 20, true)
	equal(n, "steps", g.steps(), 0)
}

func TestARateLimitAtTheDeadlineBuysNoTime(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{RetryAfter: time.Minute})
	n.miss()
	equal(n, "steps", g.steps(), 1)
}

func TestMessagesLeaveWhileTheGatewayIsDown(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 500})
	g.round()
	n.cutGateway()
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	n.says(g.board(), "Round 2")
}

func TestARefusedDMIsWipedAndItsPlayerTold(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	g.move()
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Channel == ada.DM() && strings.Contains(string(r.Body), "Round 2") {
			return standin.Fault{Code: standin.BlockedByAutoMod}
		}
		return standin.Fault{}
	})
	n.restart(0) // no token is left to tell her in private
	g.round(ada)
	n.says(g.dm(ada), "No more DMs", "!🔒")
	n.says(g.board(), "DMs do not reach ● Ada")
}

func TestACommandWhoseBoardIsRefusedIsStillAnswered(t *testing.T) {
	n := newRig(t)
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if strings.Contains(string(r.Body), "Rudeword") {
			return standin.Fault{Code: standin.BlockedByAutoMod}
		}
		return standin.Fault{}
	})
	n.says(n.person("Rudeword").run("/play htu"), "on its way")
	n.says(newest(n.channel.Messages()), "Player 1's table", "[Join]")
}

func TestAChannelThatIsBarredForAWeekLosesItsTable(t *testing.T) {
	long(t)
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.channel.SetPermissions(0)
	n.fail(standin.CreateMessage, standin.Fault{Code: standin.MissingAccess})
	n.wait(turnTime / 2)
	for range 7 * 24 {
		n.says(g.dm(g.people[0]), "🔒")
		n.wait(time.Hour)
	}
	n.wait(time.Hour)
	n.says(g.dm(g.people[0]), "has closed")
}

func TestRevealsThatWaitedArriveOnceAndInOrder(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{LoseReply: true, Status: 500})
	for step := range 3 {
		for _, p := range g.people {
			p.choose(g.dm(p), first)
		}
		equal(n, "steps", g.steps(), step+1)
	}
	n.discord.SetFaults(nil)
	n.wait(time.Second)
	messages := g.messages()
	equal(n, "messages", len(messages), 5)
	for i, stop := range []string{"**Stop 4** has", "**Stop 3** has", "**Stop 2** has"} {
		n.says(messages[2+i], stop)
		equal(n, "has buttons", len(messages[2+i].Rows) > 0, i == 2)
	}
}

// hold keeps the requests that fit waiting, until the returned function is called.
func (n *rig) hold(fits func(standin.Request) bool) (held *atomic.Int64, release func()) {
	gate := make(chan struct{})
	held = new(atomic.Int64)
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if !fits(r) {
			return standin.Fault{}
		}
		held.Add(1)
		return standin.Fault{Hold: gate}
	})
	return held, func() {
		n.discord.SetFaults(nil)
		close(gate)
		n.settle()
	}
}

// hurry makes a move without waiting for the bot to be idle.
func (p *person) hurry(m *standin.Message) standin.Answer {
	return must(p.Click(context.Background(), moves(m)[0]))
}

func TestAStuckChannelOrDMHoldsUpNothingElse(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	stuck := n.game("tickets", people...)
	free := n.lobbyIn(n.server.AddChannel("more"), "tickets", people...).start()
	_, release := n.hold(func(r standin.Request) bool {
		return r.Route != standin.AnswerInteraction && (r.Channel == n.channel || r.Channel == people[0].DM())
	})
	for _, g := range []*game{stuck, free} {
		for _, p := range people {
			equal(n, "the answer to a move", p.hurry(g.dm(p)).Type, standin.Update)
		}
	}
	n.until("the other table's reveal is out", func() bool { return strings.Contains(read(free.board()), "Round 2") })
	n.says(stuck.board(), "Round 1")
	equal(n, "it waited for a stuck request to time out", strings.Contains(n.log.String(), "deadline exceeded"), false)
	release()
	n.says(stuck.board(), "Round 2")
}

func TestNewerEditsReplaceOlderAndALateEditRevivesNothing(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(4)...)
	held, release := n.hold(func(r standin.Request) bool { return r.Route == standin.EditMessage })
	n.clock.Advance(turnTime / 2) // shows the board again, and that edit hangs
	n.until("an edit hangs", func() bool { return held.Load() == 1 })
	board, seat := g.board(), slices.Index(g.people, g.upNext())
	edits := board.Edits
	for step := range 3 {
		id := strings.Replace(moves(board)[0].CustomID, "/1/0/", "/1/"+string(rune('0'+step))+"/", 1)
		answer := must(g.people[(seat+step)%4].Click(context.Background(), standin.Click{Message: board, CustomID: id, Forged: true}))
		equal(n, "the answer while the board is being written", answer.Type, standin.DeferredUpdate)
	}
	release()
	equal(n, "the board's step", stepOf(g.board()), 3)
	equal(n, "edits", g.board().Edits-edits, 2)
}

func TestASlowDatabaseDefersAClickAndThenConfirmsIt(t *testing.T) {
	t.Parallel()
	for name, click := range map[string]func(g *game) (func() (standin.Answer, error), string){
		"a sealed move": func(g *game) (func() (standin.Answer, error), string) {
			return g.people[0].clicking(moves(g.dm(g.people[0]))[0]), "Sealed"
		},
		"a new table": func(g *game) (func() (standin.Answer, error), string) {
			return func() (standin.Answer, error) { return g.people[0].Run(g.channel, "/play htu") }, "on its way"
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRig(t)
			g := n.game("corners", n.people(3)...)
			n.wait(time.Second)
			tap, confirmation := click(g)
			db := n.database()
			must(db.ExecContext(t.Context(), "BEGIN IMMEDIATE"))
			answered := make(chan standin.Answer, 1)
			go func() { answered <- must(tap()) }()
			n.until("the click is in hand", func() bool { return !n.bot.Courier.Idle() })
			n.until("it is deferred", func() bool {
				n.clock.Advance(100 * time.Millisecond)
				return len(answered) > 0
			})
			answer := <-answered
			n.says(answer.Message, "!"+confirmation)
			must(db.ExecContext(t.Context(), "ROLLBACK"))
			n.settle()
			n.says(answer.Message.Latest(), confirmation)
			n.says(newest(slices.DeleteFunc(n.channel.Messages(), func(m *standin.Message) bool { return m.Ephemeral })), "able")
		})
	}
}

func TestAClickThatIsDeferredAfterTwoSecondsCanStillBeRefused(t *testing.T) {
	n := newRig(t, troubled)
	g := n.game("corners", n.people(3)...)
	ada, db := g.people[0], n.database()
	n.wait(time.Second)
	mend := n.failWrites()
	must(db.ExecContext(t.Context(), "BEGIN IMMEDIATE"))
	answered := make(chan standin.Answer, 1)
	go func() { answered <- ada.hurry(g.dm(ada)) }()
	n.until("the click is in hand", func() bool { return !n.bot.Courier.Idle() })
	n.clock.Advance(2 * time.Second)
	n.until("it is deferred", func() bool { return len(answered) > 0 })
	equal(n, "the answer", (<-answered).Type, standin.DeferredUpdate)
	must(db.ExecContext(t.Context(), "ROLLBACK"))
	n.settle()
	n.says(ada.Last(ada.DM()), "could not be saved")
	mend()
	n.says(g.dm(ada), "!Sealed")
}

func TestALostAnswerLosesNoMove(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	ada := g.people[0]
	var failures atomic.Int64
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Route == standin.AnswerInteraction && failures.Add(1) == 1 {
			return standin.Fault{Status: 502}
		}
		return standin.Fault{}
	})
	n.says(ada.choose(g.dm(ada), first), "Sealed")
}

func TestAMoveOnABoardThatIsBeingDeletedStands(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	board, p := g.board(), g.upNext()
	n.discord.SetFaults(func(standin.Request) standin.Fault {
		board.Delete()
		return standin.Fault{}
	})
	p.click(moves(board)[0])
	equal(n, "the new board's step", stepOf(g.board()), 1)
}

func TestARefusedMessageGoesAgainWithoutNames(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.person("Rudeword"), n.person("Ben"), n.person("Cleo"))
	n.discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.Channel == n.channel && strings.Contains(string(r.Body), "Rudeword") {
			return standin.Fault{Code: standin.BlockedByAutoMod}
		}
		return standin.Fault{}
	})
	g.round()
	n.says(g.board(), "Round 2", "● Player 1")
}

func TestABoardTooOldToEditIsPostedAnew(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets pace:slow", n.people(3)...)
	old := g.board()
	n.fail(standin.EditMessage, standin.Fault{Code: standin.TooManyEdits})
	g.round(g.people[2])
	n.wait(6 * time.Second)
	n.says(g.board(), "Thinking: ■ Cleo")
	equal(n, "the old board", old.Latest(), nil)
}

func TestADeletedDMIsSentAgain(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	g.move()
	g.dm(ada).Delete()
	g.round(ada)
	n.says(g.dm(ada), "Round 2")
}

func TestStopDMsWipesThePanelAndHoldsForLaterTables(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	ada := g.people[0]
	n.says(ada.tap(g.dm(ada), "Stop DMs"), "No more DMs", "!🔒")
	later := n.game("corners", g.people...)
	equal(n, "Ada's DMs", len(ada.Sees(ada.DM())), 1)
	n.says(ada.tap(ada.run("/settings"), "Turn DMs on"), "DMs are on")
	n.says(later.dm(ada), "Round 1", "🔒")
}

func TestForgettingSomeoneRewritesNoOldResult(t *testing.T) {
	n := newRig(t)
	g := n.game("prizes", n.people(2)...).finish()
	ada, limited := g.people[0], n.discord.Stats().Limited
	ada.tap(ada.run("/privacy forget"), "Forget me")
	n.wait(time.Minute)
	equal(n, "requests", n.discord.Stats().Limited, limited)
}

func TestABoardThatWasPassedBeforeARestartStillTellsItsStory(t *testing.T) {
	n := newRig(t)
	g := n.game("tickets", n.people(3)...)
	n.fail(standin.CreateMessage, standin.Fault{Status: 503})
	g.round()
	g.round()
	n.crash(time.Minute)
	messages := g.messages()
	n.says(messages[1], "ticket inspectors")
	n.says(messages[2], "**Stop 4** has")
}
