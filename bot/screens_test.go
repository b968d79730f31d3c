package bot

import (
	"fmt"
	"strings"
	"testing"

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

func TestDetailsGiveEachTheirOwnViewInPrivate(t *testing.T) {
	n := newRig(t, withPictures)
	g := n.game("tickets", n.people(3)...)
	ada, panel := g.people[0], g.dm(g.people[0])
	own, public := ada.tap(panel, "Details"), n.person("Zed").tap(g.board(), "Details")
	n.says(own, "You are **● Ada**", "4 cheaters", "SHA-256")
	n.says(public, "Round 1", "!🔒", "!4 cheaters")
	equal(n, "who sees them", fmt.Sprint(own.Audience.Name, public.Audience.Name), "AdaZed")
	equal(n, "the panel afterwards", panel.Latest(), panel)
}

func TestHistorySpeaksOfThePersonAskedAbout(t *testing.T) {
	n := newRig(t)
	people := n.people(3)
	n.game("prizes", people[:2]...).finish()
	n.says(people[0].run("/history player:"+people[2].ID), "**Cleo** has not finished a game")
}

func TestNoMessageNeedsLinkPreviews(t *testing.T) {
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
