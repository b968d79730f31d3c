package bot

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"facedown/bot/internal/core"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/testbed/standin"
	"facedown/games"
	"facedown/games/words"
)

// untranslated is what stays as it is in every language: links, mentions,
// countdowns, files, what is typed, and the names of computers.
var untranslated = regexp.MustCompile("\\(<?https://\\S+\\)|</?[^<>\n]*\\d[^<>\n]*>|\\S+\\.(png|json|gz)|`[^`]*`|Otto|Pixel")

// A vocabulary is every word that a language's sentences can say. A sentence
// that the language lacks is said in English, so its words are among them.
type vocabulary map[string]bool

var vocabularies sync.Map

func vocabularyOf(language games.Language) vocabulary {
	kept, _ := vocabularies.LoadOrStore(language, sync.OnceValue(func() vocabulary {
		names := games.Examples()
		for _, other := range screen.Catalogue.Languages() {
			names = append(names, screen.LanguageName(other))
		}
		v := vocabulary{}
		v.learn(strings.Join(names, " "))
		v.learnAll(words.Shared, language)
		v.learnAll(screen.Catalogue, language)
		for _, feature := range features(&core.Core{Games: shelf}) {
			if feature.Screens.Words != nil {
				v.learnAll(feature.Screens.Words, language)
			}
		}
		for _, game := range shelf {
			v.learnAll(words.Load(game.Words), language)
		}
		return v
	}))
	learnt, _ := kept.(func() vocabulary)
	return learnt()
}

func (v vocabulary) learnAll(catalogue *words.Catalogue, language games.Language) {
	voice := catalogue.In(language)
	for key, sentence := range must(catalogue.Sentences()) {
		for _, count := range []int{1, 2, 3, 5} { // between them, they take every plural form
			var args []words.Argument
			for _, name := range sentence.Arguments {
				args = append(args, words.Arg(name, count))
			}
			v.learn(voice.Plain(key, args...))
		}
	}
}

func (v vocabulary) learn(text string) {
	for _, word := range latinWords(text) {
		v[word] = true
	}
}

// strays lists the words of a text that could be English, and that no sentence
// of the language has. A lone letter is a label, as of a group of cards.
func (v vocabulary) strays(text string) []string {
	return slices.DeleteFunc(latinWords(text), func(word string) bool {
		return v[word] || len(word) == 1 || strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII })
	})
}

func latinWords(text string) []string {
	return strings.FieldsFunc(untranslated.ReplaceAllString(text, " "), func(r rune) bool { return !unicode.Is(unicode.Latin, r) })
}

// polyglots makes people whose Discord is in a language. Their names have no
// Latin letter, and are the longest that there are once escaped for Markdown.
func (n *rig) polyglots(language games.Language, count int) []*person {
	people := make([]*person, count)
	for i := range people {
		people[i] = n.speaker(string('Б'+rune(i))+strings.Repeat("_", 31), string(language))
	}
	return people
}

// lobbyByIDs is lobby, reading no words.
func (n *rig) lobbyByIDs(command string, people ...*person) *game {
	n.t.Helper()
	g := n.gameOf(people[0].run("/play "+command), people...)
	for _, p := range people[1:] {
		p.click(byVerb(g.board(), "join"))
	}
	return g
}

// playByIDs starts a lobby's game and plays it out, reading no words.
func (g *game) playByIDs() {
	g.people[0].click(byVerb(g.board(), "start"))
	for !g.over() {
		g.moveByIDs()
	}
}

// withoutSchema leaves Discord's limits to the stand-in's own checks, which cost far less.
func withoutSchema(n *rig) { n.options.Validate = nil }

func TestEveryGameAndCommandIsWhollyInEachLanguage(t *testing.T) {
	long(t)
	t.Parallel()
	for _, language := range append(screen.Catalogue.Languages()[1:], words.MadeUp) {
		t.Run(string(language), func(t *testing.T) {
			n := newRig(t, withoutSchema)
			people := n.polyglots(language, 6)
			for _, command := range []string{"corners rounds:3", "tickets", "htu turns:together", "dice dice:1"} {
				n.tourGame(command, people)
			}
			n.tourCommands(people)
			n.saidAllIn(language)
		})
	}
}

func TestAMadeUpLanguageShowsNoEnglishBesidePictures(t *testing.T) {
	long(t)
	t.Parallel()
	for _, game := range shelf[:4] {
		t.Run(game.ID, func(t *testing.T) {
			n := newRig(t, withoutSchema, withPictures)
			g := n.lobbyByIDs(slices.Max(variants(game)), n.polyglots(words.MadeUp, 2)...)
			g.playByIDs()
			g.browse(game.ID)
			n.saidAllIn(words.MadeUp)
		})
	}
}

// tourGame plays a game at a full table, and looks at all that there is to see of it.
func (n *rig) tourGame(command string, people []*person) {
	game, _ := shelf.Find(strings.Fields(command)[0])
	g := n.lobbyByIDs(command, people[:game.Max]...)
	g.playByIDs()
	g.browse(game.ID)
	people[1].forge(g.board(), fmt.Sprint("details/", g.id))
	people[1].forge(g.board(), fmt.Sprint("move/", g.id, "/0/1"))
}

// tourCommands runs every registered command at a table in play, with a game where it needs one.
func (n *rig) tourCommands(people []*person) {
	host := people[0]
	host.Join(n.server, standin.Member{ManageServer: true})
	g := n.lobbyByIDs("prizes", people[:2]...)
	host.click(byVerb(g.board(), "start"))
	var run func(line string, options []standin.Option)
	run = func(line string, options []standin.Option) {
		switch {
		case len(options) > 0 && options[0].Type == standin.Subcommand:
			for _, sub := range options {
				run(line+" "+sub.Name, sub.Options)
			}
		case len(options) > 0 && options[0].Name == "variant":
			host.run(line + " variant:Б")
		case len(options) > 0 && options[0].Required:
			host.run(line + " game:htu")
		default:
			host.run(line)
		}
	}
	for _, command := range n.discord.Commands() {
		if command.Name != "play" {
			run("/"+command.Name, command.Options)
		}
	}
	host.daily()
}

// saidAllIn fails if any version of any message had a word of another language, or a gap for an argument.
func (n *rig) saidAllIn(language games.Language) {
	n.t.Helper()
	v, seen := vocabularyOf(language), map[string]bool{}
	for _, m := range n.history(func(c standin.Change) bool { return !c.Message.Loading }) {
		for line := range strings.Lines(m.Text()) {
			if seen[line] {
				continue
			}
			seen[line] = true
			if gap := words.Unfilled(line); gap != "" {
				n.t.Fatalf("%s is not filled in:\n%s", gap, read(m))
			}
			if strays := v.strays(line); len(strays) > 0 {
				n.t.Fatalf("%q is not from the language's sentences in:\n%s", strays, read(m))
			}
		}
	}
}

func TestRegisteredCommandsCarryTheTranslations(t *testing.T) {
	n := newRig(t)
	commands := n.discord.Commands()
	play := commands[slices.IndexFunc(commands, func(c standin.Command) bool { return c.Name == "play" })]
	reached := map[games.Language]bool{games.English: true}
	for _, locale := range locales {
		language := screen.Catalogue.Match(string(locale))
		reached[language] = true
		v := vocabularyOf(language)
		shown := func(english string, translations map[string]string) string {
			text := cmp.Or(translations[string(locale)], english)
			if strays := v.strays(text); len(strays) > 0 || words.Unfilled(text) != "" {
				t.Errorf("%s is offered %q, with %q from no sentence of its own", locale, text, strays)
			}
			return text
		}
		var walk func(standin.Naming, []standin.Option)
		walk = func(naming standin.Naming, options []standin.Option) {
			equal(n, "translations of the name "+naming.Name, len(naming.NameLocalizations), 0)
			shown(naming.Description, naming.DescriptionLocalizations)
			for _, option := range options {
				walk(option.Naming, option.Options)
				for _, choice := range option.Choices {
					shown(choice.Name, choice.NameLocalizations)
				}
			}
		}
		for _, command := range commands {
			walk(command.Naming, command.Options)
		}
		equal(n, "/play", shown(play.Description, play.DescriptionLocalizations), screen.Catalogue.In(language).Plain("command.play"))
		for i, game := range shelf {
			equal(n, "/play "+game.ID, shown(play.Options[i].Description, play.Options[i].DescriptionLocalizations), game.In(language).Pitch)
		}
	}
	for _, language := range screen.Catalogue.Languages() {
		equal(n, fmt.Sprint("some locale of Discord's gets ", language), reached[language], true)
	}
}

// BenchmarkLanguages has two bots play the same games with pictures, turn about: one in
// English, and one with four languages at each table and every language on some board.
// A language is loaded once in a process, so run it alone, with -benchtime 3x or so.
func BenchmarkLanguages(b *testing.B) {
	all := screen.Catalogue.Languages()
	lean := func(n *rig) { n.options.DiscardFiles = true }
	// play gives the time that the people of one table waited for their answers, and their taps.
	play := func(n *rig, languages []games.Language, table int) (waited time.Duration, taps int) {
		people := n.people(4)
		for i, p := range people {
			p.SetLocale(string(languages[(table+i)%len(languages)]))
		}
		n.channel = n.server.AddChannel("games")
		n.lobbyByIDs(shelf[table/len(all)].ID, people...).playByIDs()
		for _, p := range people {
			waited, taps = waited+p.wait, taps+p.taps
		}
		return waited, taps
	}
	tables := 3 * len(all)
	// begin starts a bot, plays every table once, and gives the heap that this adds.
	begin := func(languages []games.Language) (n *rig, added float64) {
		before := heapMiB()
		n = another(b, unchecked, withPictures, lean)
		for table := range tables {
			play(n, languages, table)
		}
		return n, heapMiB() - before
	}

	screen.Catalogue.In(games.English)
	bare := heapMiB()
	Commands(shelf) // every bot loads every catalogue for this, so they are weighed apart
	catalogues := heapMiB() - bare
	_, first := begin(all[:1]) // with what a process makes only once
	english, again := begin(all[:1])
	mixed, inAll := begin(all)
	added := catalogues + inAll - again

	var waited [2]time.Duration
	var taps [2]int
	for b.Loop() {
		for table := range tables {
			for _, side := range [][]int{{0, 1}, {1, 0}}[table%2] {
				took, tapped := play([]*rig{english, mixed}[side], [][]games.Language{all[:1], all}[side], table)
				waited[side], taps[side] = waited[side]+took, taps[side]+tapped
			}
		}
	}
	click := func(side int) float64 { return 1000 * waited[side].Seconds() / float64(taps[side]) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(click(0), "click-en-ms")
	b.ReportMetric(click(1)/click(0), "click-all/en")
	b.ReportMetric(added, "heap-added-MiB")
	b.ReportMetric((bare+first+added)/(bare+first), "heap-all/en")
}

func heapMiB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools empty only at the second
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}
