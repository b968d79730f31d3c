package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
	"facedown/store/model"
)

func TestALobbySaysHowLongItsGameTakesAndItsBestSize(t *testing.T) {
	n := newRig(t)
	people := n.people(4)
	for _, game := range shelf[:4] {
		minutes := game.Minutes(must(game.Setup(len(people), 0, nil)))
		n.says(n.lobby(game.ID, people...).board(), fmt.Sprint("best with ", game.Best), fmt.Sprint("about ", minutes, " min"))
	}
}

func TestALobbyTimesTheGameThatStartWouldDeal(t *testing.T) {
	n := newRig(t)
	people, corners := n.people(4), shelf[0]
	length := func(players int) string {
		return fmt.Sprintf("about %d min", corners.Minutes(must(corners.Setup(players, 0, nil))))
	}
	g := n.lobby("corners with:"+people[3].ID, people[0])
	n.says(g.board(), length(3)+" with 3")
	for _, p := range people[1:3] {
		p.tap(g.board(), "Join")
	}
	n.says(g.board(), "not in yet", length(3)+" with 3")
	people[3].tap(g.board(), "Join")
	n.says(g.board(), length(4), "!min with")
}

func TestDetailsGiveEachTheirOwnViewInPrivate(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.game("tickets", n.people(3)...)
	ada, panel := g.people[0], g.dm(g.people[0])
	own, public := ada.tap(panel, "Details"), n.person("Zed").tap(g.board(), "Details")
	n.says(own, "You are **● Ada**", "4 cheaters", "SHA-256")
	n.says(public, "Round 1", "!🔒", "!4 cheaters")
	equal(n, "who sees them", fmt.Sprint(own.Audience.Name, public.Audience.Name), "AdaZed")
	equal(n, "Ada's are her panel, with her move", [2]bool{own.ID == panel.ID, stepOf(own) == 0}, [2]bool{true, true})
	n.says(ada.tap(own, "Hide details"), ".png", "!SHA-256")
}

func TestDetailsLeaveNoLogOfWhatPlayersAreToRemember(t *testing.T) {
	inEachGame(t, []string{"corners style:paper", "htu memory:on"}, func(n *rig, command string) {
		g := n.game(command, n.people(3)...)
		ada := g.people[0]
		for steps := range 4 {
			ada.tap(g.rounds(steps).board(), "Details")
		}
		equal(n, "Ada's private messages in the channel", len(g.asides(ada)), 1)
	}, withPictures)
}

func TestTheHashIsOneTapAwayBeforeAndAfterAndNeverInTheChannel(t *testing.T) {
	long(t)
	n := newRig(t)
	ada, hash := n.person("Ada"), regexp.MustCompile("[0-9a-f]{64}")
	ada.Install()
	for _, place := range []*standin.Channel{n.channel, ada.DM(), n.discord.AddGroupDM("Friends", ada.User)} {
		lobby := ada.runIn(place, "/play prizes")
		ada.tap(lobby, "Start")
		table := func() *standin.Message {
			return newest(slices.DeleteFunc(ada.Sees(place), func(m *standin.Message) bool { return m.Ephemeral }))
		}
		panel := ada.tap(table(), "Details")
		before := hash.FindString(read(panel))
		equal(n, "the length of the hash", len(before), 64)
		for stepOf(panel) >= 0 {
			panel = ada.choose(panel, first)
		}
		n.says(ada.tap(table(), "Replay"), before)
	}
	for _, m := range n.history(func(c standin.Change) bool { return c.Message.Audience == nil && c.Message.Channel != ada.DM() }) {
		n.says(m, "!SHA-256")
	}
}

func TestAPanelSaysWhoseMoveItIs(t *testing.T) {
	n := newRig(t)
	g := n.game("htu", n.people(2)...)
	mover := g.upNext()
	refused := g.without(mover).people[0].click(moves(g.board())[0])
	n.says(refused, "It is not your move", " "+mover.Name+".")
}

func TestTheLastRevealReachesADMInFullAndRatingsGoByName(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.game("corners rounds:3", n.people(3)...).finish()
	last := g.dm(g.people[0])
	result, ratings, _ := strings.Cut(strings.ReplaceAll(g.board().Content, "\u00a0", " "), "New ratings")
	n.says(last, result, "New ratings: ● Ada ")
	equal(n, "its picture is the board's", string(last.Attachments[0].Data), string(g.board().Attachments[0].Data))
	for _, p := range g.people {
		equal(n, p.Name+" is named beside a rating", strings.Contains(ratings, p.Name+" "), true)
	}
}

func TestHistorySpeaksOfThePersonAskedAbout(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	n.game("prizes", people[:2]...).finish()
	n.says(people[0].run("/history player:"+people[2].ID), "**Cleo** has not finished a game")
}

func TestNoMessageNeedsLinkPreviews(t *testing.T) {
	long(t)
	inEachGame(t, []string{"corners rounds:3", "tickets", "htu columns:tu"}, func(n *rig, command string) {
		g := n.game(command, n.people(3)...).finish()
		for _, m := range append(g.browse(strings.Fields(command)[0]), g.messages()...) {
			if len(m.Embeds) > 0 || m.Content == "" {
				n.t.Fatalf("this needs its embeds:\n%s", read(m))
			}
		}
	})
}

func TestSettingsAreKeptAndABadOneIsRefused(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	page := ada.pick(ada.tap(ada.run("/settings"), "Words in place of pictures"), "en")
	n.says(ada.run("/settings"), "Pictures are off", "DMs are on")
	n.says(ada.forge(page, "language/menu", "tlh"), "no longer works")
	equal(n, "her language", must(n.bot.Store.Preferences(t.Context(), model.UserID(ada.ID))).Language, "en")
	ada.pick(page, "auto")
	equal(n, "her language afterwards", must(n.bot.Store.Preferences(t.Context(), model.UserID(ada.ID))).Language, "")
}

func TestEveryFinalPanelHasTheBoardsResult(t *testing.T) {
	n := newRig(t)
	g := n.game("corners rounds:3", n.people(3)...).finish()
	_, result, _ := strings.Cut(g.board().Content, "🏆")
	equal(n, "ratings on the board", strings.Count(result, "rating"), 3)
	for _, p := range g.people {
		n.says(g.dm(p), strings.ReplaceAll(result, "\u00a0", " "))
	}
}

func TestAPageNeverReplacesAGameAndPlayNeverWipesAPage(t *testing.T) {
	n := newRig(t)
	g := n.game("corners", n.people(3)...)
	ada := g.people[0]
	for _, panel := range []*standin.Message{g.panel(ada), ada.tap(ada.runIn(ada.DM(), "/play corners"), "Start")} {
		page := ada.tap(ada.tap(panel, "Rules"), "Next ›")
		ada.choose(panel.Latest(), first)
		g.round()
		n.says(page.Latest(), "Page 2 of")
		n.says(panel.Latest(), "Round 2")
	}
}
