package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"facedown/bot/internal/testbed/standin"
	"facedown/games"
)

// answered waits for an answer that the bot has deferred.
func (p *person) answered(m *standin.Message) *standin.Message {
	p.n.t.Helper()
	p.n.until("the answer has come", func() bool { return !m.Latest().Loading })
	return m.Latest()
}

// save saves a variant, whose options are written as in /play, and waits for its verdict.
func (p *person) save(name, command string) *standin.Message {
	p.n.t.Helper()
	in := standin.Typed(p.n.channel, "/admin save "+command)
	in.Options["variant"] = name
	return p.answered(p.answer(p.Invoke(context.Background(), in)))
}

// saved gives the server a variant without the time that its verdict takes.
func (n *rig) saved(game, name, options string) {
	must(n.database().ExecContext(n.t.Context(), `INSERT OR IGNORE INTO guilds (id) VALUES (?1)`, n.server.ID))
	must(n.database().ExecContext(n.t.Context(), `INSERT INTO variants (guild, game, name, options) VALUES (?, ?, ?, ?)`, n.server.ID, game, name, options))
}

// suggested lists the values that the option variant offers as it is typed.
func (p *person) suggested(channel *standin.Channel, line string) string {
	in := standin.Typed(channel, line)
	in.Focused = "variant"
	var values []string
	for _, choice := range must(p.Invoke(context.Background(), in)).Choices {
		values = append(values, choice.Text())
	}
	return strings.Join(values, ", ")
}

func TestSavingAVariantAnswersWithItsVerdictAndHoldsUpNoTable(t *testing.T) {
	long(t)
	hold, release := context.WithCancel(t.Context())
	defer release()
	held := shelf[2]
	held.New = func(setup games.Setup, chance *rand.Rand) games.State {
		<-hold.Done()
		return shelf[2].New(setup, chance)
	}
	n := newRig(t, withPictures, func(n *rig) { n.config.Games = games.Shelf{shelf[0], held} })
	mod, ada := n.admin(), n.person("Ada")
	thinking := must(mod.Run(n.channel, "/admin save htu variant:*Short*@everyone columns:tu"))
	equal(n, "the answer", thinking.Type, standin.DeferredReply)
	n.says(must(mod.Run(n.channel, "/admin save htu variant:Second turns:together")).Message, "Saved", "busy with another variant", "[Verdict]")
	lobby := must(ada.Run(n.channel, "/play corners")).Message
	must(ada.Tap(lobby, "Start"))
	n.until("a game has begun meanwhile", func() bool { return n.telling("Round 1") > 0 })

	release()
	verdict := mod.answered(thinking.Message)
	n.says(verdict, `\*Short\*\@everyone`, "Columns: TU", "Computers (normal) played", "changed by more than chance", "number that wins a round: down")
	equal(n, "private, with one picture", verdict.Ephemeral && len(verdict.Attachments) == 1, true)
	n.says(mod.run("/admin variants"), "2 of 25", "HTU · Columns: TU")
}

func TestAVariantIsOfferedAndPlayedOnlyInItsServerAndGame(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	equal(n, "choices where none is saved", ada.suggested(n.channel, "/play tickets"), "")
	n.saved("tickets", "Cheap", `{"fine":"3","coins":"9","check":"2"}`)
	n.saved("tickets", "Дорого", `{"fine":"9"}`)
	n.saved("htu", "Short", `{"columns":"tu"}`)
	equal(n, "choices", ada.suggested(n.channel, "/play tickets"), "Cheap, Дорого")
	equal(n, "choices, after some letters", ada.suggested(n.channel, "/play tickets variant:дор"), "Дорого")
	equal(n, "choices in a DM", ada.suggested(ada.DM(), "/play tickets"), "")
	equal(n, "tables opened by typing", n.count(`SELECT count(*) FROM tables`), 0)

	n.says(n.person("Ben").run("/play tickets fine:5"), "!Fine")
	n.says(n.person("Cleo").run("/play tickets variant:cheap"), "\n-# **Fine: 3** · **Starting coins: 9**")
	n.says(n.person("Dev").run("/play tickets variant:Cheap fine:4"), "**Fine: 4** · **Starting coins: 9**")
	n.says(ada.run("/play tickets variant:Short"), "No variant “Short” of Tickets", "`standard` · Cheap · Дорого")

	elsewhere := n.discord.AddServer("Others")
	ada.Join(elsewhere, standin.Member{ManageServer: true})
	channel := elsewhere.AddChannel("games")
	n.says(ada.runIn(channel, "/play tickets variant:Cheap"), "No variant “Cheap”")
	n.says(ada.forge(ada.runIn(channel, "/admin variants"), "variant/remove/1"), "has been removed")
	ada.forge(ada.run("/help"), "variant/remove/1")
	equal(n, "variants", n.count(`SELECT count(*) FROM variants`), 3)
}

func TestAGameHasOneDefaultVariantAndTheStandardGameStaysInReach(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(6), n.admin()
	n.saved("tickets", "Cheap", `{"fine":"3"}`)
	n.saved("tickets", "Dear", `{"fine":"9"}`)
	mod.tap(mod.pick(mod.run("/admin variants"), "Cheap"), "Make default")
	page := mod.tap(mod.pick(mod.run("/admin variants"), "Dear"), "Make default")
	equal(n, "defaults", strings.Count(mod.run("/admin variants").Content, "server's default"), 1)
	n.says(people[0].run("/play tickets"), "Fine: 9")
	equal(n, "choices", people[1].suggested(n.channel, "/play tickets"), "standard, Cheap, Dear")
	n.says(people[1].run("/play tickets variant:standard"), "!Fine")

	g := n.duel(people[2:4]...)
	n.says(people[2].pick(people[2].tap(g.board(), "Rematch"), "tickets"), "Fine: 9")
	mod.tap(page, "Undo default")
	n.says(people[4].run("/play tickets"), "!Fine")
}

func TestChangingOrRemovingAVariantChangesNoTableOrReport(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(2), n.admin()
	n.saved("htu", "Short", `{"columns":"tu"}`)
	g := n.lobby("htu variant:Short", people...)
	page := mod.pick(mod.run("/admin variants"), "Short")
	n.says(mod.tap(page, "Remove"), "Removed", "Columns: TU")
	n.says(mod.run("/play htu variant:Short"), "may have been removed")
	n.saved("htu", "Short", `{"turns":"together"}`)
	n.says(mod.forge(page, "variant/remove/1"), "has been removed")
	n.restart(0)

	g.start().finish()
	n.says(people[0].tap(g.board(), "Rematch"), "Columns: TU", "!Turns")
	n.says(mod.run("/admin playtest"), "2 players · Columns: TU", "!Turns")
}

func TestAVariantThatCannotBeSavedOrPlayedSaysWhyAndWhatIsValid(t *testing.T) {
	long(t)
	n := newRig(t)
	mod := n.admin()
	n.saved("tickets", "Cheap", `{"fine":"3"}`)
	n.says(mod.save(" cheap ", "tickets fine:4"), "“cheap” is taken", "`standard` · Cheap")
	n.says(mod.save("Standard", "tickets fine:4"), "is taken")
	n.says(mod.save("Same", "tickets fine:5"), "That is the standard game")
	n.says(mod.save(strings.Repeat("x", 6000), "tickets fine:4"), "1 to 32 characters")
	n.says(mod.save("\u200b", "tickets fine:4"), "1 to 32 characters")

	n.saved("tickets", "Old", `{"fine":"12"}`)
	n.says(mod.run("/play tickets variant:Old"), "the value “12”", "`fine`: 1–9")
	n.saved("tickets", "Older", `{"bribe":"1"}`)
	n.says(mod.run("/play tickets variant:Older"), "no option “bribe”", "`order`: `chosen`, `bid`", "`fine`: 1–9")
	n.saved("unshelved", "Lost", `{"size":"1"}`)
	for i := range 21 {
		n.saved("htu", strconv.Itoa(i), `{"columns":"tu"}`)
	}
	n.says(mod.save("More", "tickets fine:4"), "can keep 25 variants")
	n.says(mod.tap(mod.pick(mod.run("/admin variants"), "Lost"), "Remove"), "Removed")
}

func TestANightKeepsItsVariantAndOptionsWhateverBecomesOfTheVariant(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(2), n.admin()
	n.saved("htu", "Short", `{"columns":"tu"}`)
	equal(n, "choices, with the game and without", mod.suggested(n.channel, "/night start game:htu")+mod.suggested(n.channel, "/night start"), "Short")
	e := n.night("game:htu rounds:1 variant:Short options:turns=together", people...)
	n.says(e.card(), "Columns: TU", "Turns: together")
	mod.tap(mod.pick(mod.run("/admin variants"), "Short"), "Remove")
	g := e.begin()[0]
	g.playOut()
	options := must(n.bot.Hall.Archive(t.Context(), g.id)).Record.Options
	equal(n, "the record's options", options["columns"]+" "+options["turns"], "tu together")
}

func TestANightThatIsPlayedAgainTakesNoNewDefault(t *testing.T) {
	n := newRig(t)
	people, mod := n.people(2), n.admin()
	e := n.night("game:htu rounds:1 options:columns=tu", people...)
	e.begin()[0].playOut()
	n.saved("htu", "Sealed", `{"turns":"together"}`)
	mod.tap(mod.pick(mod.run("/admin variants"), "Sealed"), "Make default")
	people[0].click(byVerb(e.card(), "again"))
	n.says(e.card(), "[Enter]", "Columns: TU", "!Turns")
}

func TestANightsOptionsAreTheGamesOwnAndABadOneIsExplained(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	start := func(options string) *standin.Message {
		return ada.answer(ada.Invoke(t.Context(), standin.Invocation{
			Channel: n.channel, Path: "night start", Options: map[string]string{"game": "corners", "rounds": "2", "options": options},
		}))
	}
	n.says(start("rounds=999"), "the value “999”", "`rounds`: ")
	n.says(start("style"), "`style`: `tokens`, `paper`")
	n.says(start("@everyone=1"), `no option “\@everyone”`, "`style`", "`rounds`")
	n.says(start(strings.Repeat("*", 6000)), "no option")
	equal(n, "nights", n.count(`SELECT count(*) FROM nights`), 0)
	n.says(start("Style: PAPER, rounds=6"), "2 rounds", "style: paper", "rounds: 6")
}

// TestPhoneVariants writes the screens of variants and comments, to be measured.
func TestPhoneVariants(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	n := newRig(t, withPictures)
	people, mod := n.people(4), n.admin()
	pages := []*standin.Message{
		mod.save("Dear checks", "tickets check:4"),
		mod.save("Everything", "tickets order:bid fine:9 coins:9 check:4 leftover:5 cheaters:2"),
		mod.save("Short", "dice dice:2"),
		mod.pick(mod.run("/admin variants"), "Short"),
		mod.run("/admin variants"),
		mod.run("/play tickets variant:Everything"),
	}
	g := n.duel(people...)
	for i, p := range people {
		p.comment(g, fmt.Sprint(strings.Repeat("Fun, but too long. ", 4*i), "Give us a way to hide the tears."))
	}
	pages = append(pages, g.board(), mod.run("/admin playtest"), mod.tap(mod.run("/admin playtest"), "Comments"))
	writePhone(n, filepath.Join(*phoneFolder, "pages"), "variants", pages)
}

func TestAVariantThatMakesItsGamePanicOnlyGoesWithoutAVerdict(t *testing.T) {
	for where, spoil := range map[string]func(*games.Game){
		"in play": func(game *games.Game) {
			game.New = func(setup games.Setup, chance *rand.Rand) games.State {
				return brittle{shelf[2].New(setup, chance)}
			}
		},
		"in a figure": func(game *games.Game) {
			game.Figures = []games.Figure{{Name: "odd", Of: func(games.State) (float64, float64) { panic("a bug in a figure") }}}
		},
	} {
		t.Run(where, func(t *testing.T) {
			spoilt := shelf[2]
			spoil(&spoilt)
			n := newRig(t, troubled, func(n *rig) { n.config.Games = games.Shelf{shelf[0], spoilt} })
			n.says(n.admin().save("Short", "htu columns:tu"), "The computers could not play it")
			equal(n, "the cause is logged", strings.Contains(n.logged(), "a bug in"), true)
		})
	}
}
