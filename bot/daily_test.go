package bot

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/corners"
	"facedown/store/model"
)

const day = 24 * time.Hour

// playOut makes a try's remaining moves, and returns its result.
func (p *person) playOut(m *standin.Message, index func(int) int) *standin.Message {
	p.n.t.Helper()
	for stepOf(m) >= 0 {
		m = p.choose(m, index)
	}
	return m
}

func (p *person) daily() *standin.Message {
	p.n.t.Helper()
	return p.playOut(p.run("/daily"), first)
}

func (n *rig) untilMidnight() time.Duration {
	return n.clock.Until(n.clock.Now().Truncate(24 * time.Hour).Add(24 * time.Hour))
}

// nextDay lets a day begin, and some of it pass.
func (n *rig) nextDay() {
	n.t.Helper()
	n.wait(n.untilMidnight())
	n.wait(time.Hour)
}

// dailyPosts lists those in the channel, oldest first.
func (n *rig) dailyPosts() []*standin.Message {
	return slices.DeleteFunc(n.channel.Messages(), func(m *standin.Message) bool { return len(buttons(m, "daily")) == 0 })
}

// tryOf is the table of a daily's panel or result.
func tryOf(m *standin.Message) string { return strings.Split(m.Components()[0].CustomID, "/")[1] }

func (n *rig) dailySeed() string {
	return n.texts(`SELECT lower(hex(seed)) FROM daily_seeds ORDER BY day DESC`)[0]
}

func sumIn(m *standin.Message) string {
	return regexp.MustCompile(`Your sum: ([\d,]+)`).FindStringSubmatch(read(m))[1]
}

func TestDailyAcrossMidnightARestartAndThreeDaysOff(t *testing.T) {
	long(t)
	n := newRig(t)
	ada, ben, cleo := n.person("Ada"), n.person("Ben"), n.person("Cleo")
	post := func(count int, phrases ...string) {
		t.Helper()
		equal(n, "posts", len(n.dailyPosts()), count)
		n.says(newest(n.dailyPosts()), phrases...)
	}
	n.says(n.admin().run("/admin daily"), "midnight UTC")
	post(1, "2027-01-08", "!Yesterday", "!streak")

	adas, bens := ada.daily(), ben.playOut(ben.tap(n.dailyPosts()[0], "Play today's"), last)
	n.says(adas, "Streak: 1 day", "Best play made")
	equal(n, "a second /daily", read(ada.run("/daily")), read(adas))
	late := cleo.choose(cleo.run("/daily"), first)
	n.wait(n.untilMidnight() - time.Second)
	post(1)
	n.wait(time.Second)
	post(2, "2027-01-09", "Ada: **"+sumIn(adas), "Ben: **"+sumIn(bens), "!Cleo", "streak: 1 day")
	n.says(cleo.click(moves(late)[0]), "not finished")

	half := ada.choose(ada.run("/daily"), first)
	n.crash(time.Minute)
	equal(n, "the panel after a crash", read(ada.run("/daily")), read(half))
	n.says(ada.daily(), "2027-01-09", "Streak: 2 days")
	n.says(cleo.daily(), "Streak: 1 day")
	post(2)

	n.restart(n.untilMidnight() + time.Hour)
	post(3, "2027-01-10", "Ada", "Cleo", "!Ben", "streak: 2 days")
	n.says(ada.daily(), "Streak: 3 days")
	n.says(ben.daily(), "Streak: 1 day")
	n.restart(time.Hour)
	post(3)

	n.nextDay()
	post(4, "streak: 3 days")
	for off := range 3 {
		n.says(newest(n.dailyPosts()), "!posts rest")
		n.nextDay()
		post(5+off, "!Yesterday", "!streak")
	}
	post(7, "posts rest")
	n.nextDay()
	n.says(ada.daily(), "Streak: 1 day")
	n.wait(time.Hour)
	post(7)
	n.nextDay()
	post(8, "2027-01-16", "Ada", "streak: 1 day")

	ada.daily()
	n.restart(3 * day)
	post(9, "2027-01-19", "!Yesterday", "streak: 2 days") // days on which nobody could play break no streak
	n.says(ada.daily(), "Streak: 3 days")
	for _, p := range []*person{ada, ben, cleo} {
		equal(n, "DMs and pings", len(p.Sees(p.DM()))+n.pings(p), 0)
	}
}

func TestDailyIsOneDealAndOneTryWhereverItIsAskedFor(t *testing.T) {
	n := newRig(t, withPictures)
	ada, ben := n.person("Ada"), n.person("Ben")
	ada.Install()
	bare := n.server.AddChannel("bare")
	bare.SetPermissions(standin.Everyday &^ standin.AttachFiles)
	panel := ada.run("/daily")
	n.says(panel, "Your score is their sum", "One try")
	for i, place := range []*standin.Channel{ada.DM(), n.discord.AddGroupDM("Friends", ada.User, ben.User), bare, n.channel} {
		old := ada.choose(panel, first)
		panel = ada.runIn(place, "/daily")
		equal(n, "the step", stepOf(panel), i+1)
		equal(n, "private", panel.Ephemeral, true)
		equal(n, "panels left behind", len(ada.Sees(old.Channel)), 0)
		n.says(panel, "👉")
	}
	result := ada.playOut(panel, first)
	equal(n, "the same choices' result", read(ben.daily()), read(result))
	equal(n, "pictures", len(result.Attachments), 1)
	equal(n, "what others see", len(n.history(func(c standin.Change) bool { return !c.Message.Ephemeral })), 0)
	seed := n.dailySeed()
	n.nextDay()
	ada.run("/daily")
	equal(n, "the same seed next day", n.dailySeed() == seed, false)
}

func TestDailyAskedForManyTimesAtOnceIsDealtOnce(t *testing.T) {
	long(t)
	n := newRig(t)
	people := n.people(3)
	var clicks sync.WaitGroup
	for i := range 9 {
		clicks.Go(func() { must(people[i%3].Run(n.channel, "/daily")) })
	}
	clicks.Wait()
	n.settle()
	equal(n, "tables", must(n.bot.Store.OpenTables(t.Context())), 3)
	results := map[string]bool{}
	for _, p := range people {
		results[read(p.daily())] = true
	}
	equal(n, "deals", len(results), 1)
}

func TestDailyStaysClosedUntilItsDayIsOver(t *testing.T) {
	n := newRig(t)
	ada, ben := n.person("Ada"), n.person("Ben")
	panel := ada.run("/daily")
	id, seed := tryOf(panel), n.dailySeed()
	n.says(ada.forge(panel, "hint/"+id+"/0"), "Hints are for", "!coach's choice")
	result := ada.daily()
	for _, forged := range []string{"recap/%s/0", "replay/%s/0", "record/%s", "game/%s"} {
		n.says(ada.forge(ada.run("/help"), fmt.Sprintf(forged, id)), "stays closed")
	}
	details := ada.tap(result, "Details")
	n.says(details, "SHA-256")
	equal(n, "lines of the details: a title, and the hash", strings.Count(details.Content, "\n"), 1)
	for _, forged := range []string{"recap/%s/0", "record/%s", "details/%s", "play/%s", "share/%s"} {
		n.says(ben.forge(ben.run("/help"), fmt.Sprintf(forged, id)), "is gone")
	}
	ada.forge(result.Latest(), "rematch/"+id)
	equal(n, "open tables", must(n.bot.Store.OpenTables(t.Context())), 0)
	exported := func() string { return string(ada.run("/privacy export").Attachments[0].Data) }
	if text := exported(); strings.Contains(text, `"record"`) || strings.Contains(text, seed) || !strings.Contains(text, `"best_play"`) {
		t.Fatalf("today's export is %s", text)
	}
	if shown := n.history(func(c standin.Change) bool { return strings.Contains(read(c.Message), seed) }); len(shown) > 0 || strings.Contains(n.logged(), seed) {
		t.Fatal("the seed was shown or logged")
	}
	n.nextDay()
	equal(n, "the seed is in the next day's export", strings.Contains(exported(), seed), true)
	recap := ada.tap(ada.daily(), "Last recap")
	equal(n, "the seed is in the record", bytes.Contains(ada.tap(recap, "Download record").Attachments[0].Data, []byte(seed)), true)
	n.says(ada.tap(ada.tap(recap, "Replay"), "»"), "2027-01-08", "all secrets open")
}

func TestDailyIsNoneOfAPersonsTables(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	tables, history := read(ada.run("/table show")), read(ada.run("/history"))
	ada.run("/daily")
	equal(n, "seats that count", len(must(n.bot.Store.SeatedAt(t.Context(), model.UserID(ada.ID)))), 0)
	equal(n, "/table show", read(ada.run("/table show")), tables)
	n.says(ada.run("/table leave"), "no table")
	n.says(n.admin().run("/admin end"), "no open table")
	ada.daily()
	equal(n, "/history", read(ada.run("/history")), history)
}

func TestDailyGivesNoSecondTry(t *testing.T) {
	n := newRig(t)
	ada, ben, cleo := n.person("Ada"), n.person("Ben"), n.person("Cleo")
	panel := ada.run("/daily")
	ada.tap(ada.forge(panel, "table/end/"+tryOf(panel)), "End the game")
	n.says(ada.run("/daily"), "not finished", "Next challenge")

	ben.daily()
	cleo.choose(cleo.run("/daily"), first)
	forgotten := []*person{ben, cleo}
	for _, p := range forgotten {
		p.tap(p.run("/privacy forget"), "Forget me")
	}
	n.stop()
	file := must(os.ReadFile(n.config.Settings.Store.Path))
	n.start()
	for _, p := range forgotten {
		equal(n, "the database names "+p.Name, bytes.Contains(file, []byte(p.ID)) || bytes.Contains(file, []byte(p.Name)), false)
		n.says(p.run("/daily"), "has had today's try")
	}
	n.nextDay()
	var marks int
	if err := n.database().QueryRowContext(t.Context(), `SELECT count(*) FROM daily_marks`).Scan(&marks); err != nil || marks > 0 {
		t.Fatalf("%d marks outlast their day (%v)", marks, err)
	}
	n.says(ben.daily(), "Streak: 1 day")
}

func TestDailyCannotBeFinishedAfterDowntimeAcrossMidnight(t *testing.T) {
	n := newRig(t)
	ada := n.person("Ada")
	n.wait(n.untilMidnight() - time.Minute)
	panel := ada.run("/daily")
	n.restart(2 * time.Minute)
	n.says(ada.click(moves(panel)[0]), "not finished")
	n.says(ada.lastAside(), "has closed")
	n.says(ada.tap(panel.Latest(), "Play today's"), "2027-01-09", "👉")
}

func TestDailyShareGivesNothingAway(t *testing.T) {
	n := newRig(t)
	ada, ben := n.person("**Ada** @everyone"), n.person("Ben")
	result := ada.daily()
	ada.tap(result, "Share")
	shared := newest(n.channel.Messages())
	equal(n, "private, or a reply to what is", shared.Ephemeral || shared.RepliesToEphemeral, false)
	n.says(shared, `\*\*Ada`, "best play", "Streak: 1 day")
	equal(n, "its digits", regexp.MustCompile(`\D`).ReplaceAllString(shared.Content, ""), "20270108"+"1")
	equal(n, "its pictures and pings", len(shared.Attachments)+len(shared.Pings), 0)
	n.says(ada.tap(result, "Share"), "just shared")
	panel := ben.tap(shared, "Play today's")
	equal(n, "a friend's first step", stepOf(panel), 0)
	n.says(ben.forge(panel, "share/"+tryOf(panel)), "no longer works")
	equal(n, "the share afterwards", read(shared.Latest()), read(shared))
}

func TestDailyKeepsToTheAllowedChannels(t *testing.T) {
	n := newRig(t)
	ada, mod, other := n.person("Ada"), n.admin(), n.server.AddChannel("other")
	mod.run("/admin daily")
	mod.run("/admin channels add:" + other.ID)
	n.says(ada.tap(ada.daily(), "Share"), "games are played in")
	n.says(mod.run("/admin daily"), "games are played in")
	n.nextDay()
	equal(n, "posts", len(n.dailyPosts()), 1)
	n.channel = other.AddThread("dailies")
	ada.daily() // which a late post does not count yet
	mod.run("/admin daily")
	n.says(newest(n.dailyPosts()), "Ada", "streak: 1 day")
}

func TestDailyPostNamesOnlyThoseWhoPlayedThere(t *testing.T) {
	n := newRig(t)
	people := n.people(5)
	n.admin().run("/admin daily")
	for _, p := range people {
		p.playOut(p.runIn(p.DM(), "/daily"), first)
	}
	people[0].run("/daily")
	people[1].tap(people[1].run("/daily"), "Share")
	people[2].tap(n.dailyPosts()[0], "Play today's")
	people[3].tap(n.dailyPosts()[0], "Play today's")
	people[3].tap(people[3].run("/privacy forget"), "Forget me")
	n.nextDay()
	n.says(newest(n.dailyPosts()), "!"+people[0].Name, "1st** "+people[1].Name, "1st** "+people[2].Name, "!"+people[3].Name, "!"+people[4].Name, "streak: 1 day")
}

func TestDailyPostIsMadeOnceWhateverBefallsIt(t *testing.T) {
	long(t)
	n := newRig(t)
	ada, mod := n.person("Ada"), n.admin()
	n.says(ada.forge(ada.run("/help"), "daily/1"), "👉")
	mod.run("/admin daily")
	n.says(mod.run("/admin daily post:false"), "is off")
	n.says(mod.run("/admin daily"), "The next one comes")
	equal(n, "posts after off and on", len(n.dailyPosts()), 1)
	for i, fault := range []standin.Fault{{Status: 503}, {Status: 502, LoseReply: true}} {
		ada.daily()
		n.discord.SetFaults(func(r standin.Request) standin.Fault {
			if r.Route == standin.CreateMessage {
				return fault
			}
			return standin.Fault{}
		})
		n.wait(n.untilMidnight())
		n.crash(time.Hour) // for longer than a nonce is known
		equal(n, "posts", len(n.dailyPosts()), 2+i)
	}
	mod.run("/admin daily post:false")
	ada.daily()
	n.nextDay()
	equal(n, "posts once off", len(n.dailyPosts()), 3)

	gone := n.server.AddChannel("gone")
	mod.runIn(gone, "/admin daily")
	gone.Delete()
	n.nextDay()
	equal(n, "the post's channel", n.texts(`SELECT channel FROM daily_groups`)[0], "")
}

func TestDailyStreakOutlastsItsOldTries(t *testing.T) {
	long(t)
	n := newRig(t)
	ada := n.person("Ada")
	for range 33 {
		ada.daily()
		n.nextDay()
	}
	n.says(ada.daily(), "Streak: 34 days")
	n.wait(time.Second)
	var tries, tables int
	if err := n.database().QueryRowContext(t.Context(), `SELECT (SELECT count(*) FROM dailies), count(*) FROM tables`).Scan(&tries, &tables); err != nil || tries > 31 || tables > 31 {
		t.Fatalf("%d tries and %d tables are kept (%v)", tries, tables, err)
	}
}

func TestDailyPostPutsTheEarlierOfEqualsFirstAndShowsTheirMarks(t *testing.T) {
	n := newRig(t)
	n.admin().run("/admin daily")
	for _, name := range []string{"Zoe", "Ada"} {
		n.person(name).daily()
		n.wait(time.Minute)
	}
	n.nextDay()
	post := read(newest(n.dailyPosts()))
	if !regexp.MustCompile(`(?s)1st\*\* Zoe[^\n]+[✅🔸❌]\n\*\*1st\*\* Ada[^\n]+[✅🔸❌]\n.*✅.*🔸.*❌`).MatchString(post) {
		t.Errorf("want Zoe, then Ada, each with marks, and then a legend:\n%s", post)
	}
}

func TestDailyFollowsItsPlayersLanguageAndPictures(t *testing.T) {
	n := newRig(t, withPictures)
	ada := n.person("Ada")
	equal(n, "pictures at first", len(ada.run("/daily").Attachments), 1)
	ada.pick(ada.tap(ada.run("/settings"), "Words in place of pictures"), "de")
	panel := ada.run("/daily")
	equal(n, "pictures afterwards", len(panel.Attachments), 0)
	n.says(panel, "!One try", "Versuch")
}

func TestAClockThatLeapsAndComesBackErasesNoStreakAndStopsNoPost(t *testing.T) {
	n := newRig(t, withWaywardClock)
	ada := n.person("Ada")
	n.admin().run("/admin daily")
	ada.daily()
	leap(40 * day)(n)
	n.wait(n.untilMidnight())
	n.pass(11 * time.Minute)
	equal(n, "posts", len(n.dailyPosts()), 2)
	n.says(newest(n.dailyPosts()), "2027-01-09", "Ada")
	n.says(ada.daily(), "Streak: 2 days")
}

func TestDailyIsNotOfferedWithoutAGameThatHasOne(t *testing.T) {
	n := newRig(t, func(n *rig) { n.config.Games = games.Shelf{corners.Game()} })
	var named func(discord.Command) bool
	named = func(c discord.Command) bool { return c.Name == "daily" || slices.ContainsFunc(c.Subcommands, named) }
	equal(n, "a command", slices.ContainsFunc(Commands(n.config.Games), named), false)
	ada := n.person("Ada")
	help := ada.tap(ada.run("/help"), "More commands")
	n.says(help, "/table", "!/daily")
	n.says(ada.forge(help, "daily"), "no longer works")
}

func TestPhoneDaily(t *testing.T) {
	if *phoneFolder == "" {
		t.Skip("needs -phone FOLDER")
	}
	n := newRig(t, withPictures)
	n.admin().run("/admin daily")
	var people []*person
	for _, name := range slices.Concat(nicknames, games.Examples()) {
		p := n.person(name)
		p.tap(p.playOut(p.run("/daily"), p.whim.IntN), "Share")
		people = append(people, p)
	}
	n.nextDay()
	people[0].tap(people[0].playOut(people[0].run("/daily"), last), "Last recap")
	people[0].run("/help")
	writePhone(n, *phoneFolder, "daily", n.history(func(c standin.Change) bool { return c.What != standin.Deleted && c.Message.Content != "" }))
}
