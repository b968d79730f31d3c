// Package words gives a game or a host its sentences in each player's language.
//
// A catalogue is a folder of files words/<language>.toml in go-i18n's format:
//
//	[bid]
//	won = "{who} pays {price:coins} and boards {place:ordinal}."
//	[coins]
//	one = "{n} coin"
//	other = "{n} coins"
//
// {who} stands for an argument. {price:coins} says the sentence "coins" with
// that argument as its count, {n}. {0} to {5} are seats, as in any games.Text.
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"facedown/games"
)

// MadeUp is a language for tests, which every catalogue speaks: English with
// each letter replaced, so a Latin letter that shows came from no catalogue.
const MadeUp games.Language = "en-XA"

const folder = "words"

//go:embed words
var sharedFiles embed.FS

// Shared has the sentences that every catalogue can say: lists, ordinals, the
// language's own name, and those of package search.
var Shared = Load(sharedFiles)

// Catalogue is the sentences of one game or host, in all its languages. It is
// safe for concurrent use.
type Catalogue struct {
	files  fs.FS
	voices perLanguage[*Voice]
}

// Load makes a catalogue of the folder "words" in files. A language is read
// when it is first spoken.
func Load(files fs.FS) *Catalogue { return &Catalogue{files: files} }

// Languages lists those that the catalogue has a file for, English first.
func (c *Catalogue) Languages() []games.Language {
	names, _ := fs.Glob(c.files, folder+"/*.toml") // fails only on a bad pattern
	languages := []games.Language{games.English}
	for _, name := range names {
		if language := games.Language(strings.TrimSuffix(path.Base(name), ".toml")); language != games.English {
			languages = append(languages, language)
		}
	}
	slices.Sort(languages[1:])
	return languages
}

// Match gives the catalogue's language for a locale such as Discord's "es-ES":
// the same one, else its base language, else English.
func (c *Catalogue) Match(locale string) games.Language {
	language := games.Language(locale)
	for _, candidate := range []games.Language{language, base(language)} {
		if _, err := fs.Stat(c.files, FileOf(candidate)); err == nil || candidate == MadeUp {
			return candidate
		}
	}
	return games.English
}

// In gives the catalogue's voice in a language. What "es-419" lacks is said in
// "es", and what that lacks in English. A translation that cannot be read
// counts as missing; In panics if the English cannot be.
func (c *Catalogue) In(language games.Language) *Voice {
	if language == "" {
		language = games.English
	}
	return c.voices.get(language, c.learn)
}

// Game builds a game in English, and lets Game.In build it in the other languages.
func (c *Catalogue) Game(build func(*Voice) games.Game) games.Game {
	var built perLanguage[games.Game]
	game := build(c.In(games.English))
	game.Words = c.files
	game.Translate = func(language games.Language) games.Game {
		return built.get(language, func(games.Language) games.Game { return build(c.In(language)) })
	}
	return game
}

// perLanguage keeps what is made for each language. It holds no lock while
// making, since one language may be made from another.
type perLanguage[T any] struct{ made sync.Map }

func (p *perLanguage[T]) get(language games.Language, build func(games.Language) T) T {
	kept, known := p.made.Load(language)
	if !known {
		kept, _ = p.made.LoadOrStore(language, build(language))
	}
	value, _ := kept.(T)
	return value
}

func (c *Catalogue) learn(language games.Language) *Voice {
	sentences := map[string]*sentence{}
	if language != games.English {
		maps.Copy(sentences, c.In(games.English).sentences)
	}
	if language == MadeUp {
		for key, english := range sentences {
			sentences[key] = english.disguised()
		}
		return newVoice(language, sentences)
	}
	for _, layer := range slices.Compact([]games.Language{base(language), language}) {
		for _, files := range []fs.FS{sharedFiles, c.files} {
			messages, err := read(files, layer)
			if err != nil && language == games.English {
				panic(fmt.Sprintf("words: %v", err))
			}
			tag := tagOf(layer)
			for _, message := range messages {
				if message.Other != "" || message.Many != "" {
					sentences[message.ID] = parse(message, &tag)
				}
			}
		}
	}
	return newVoice(language, sentences)
}

func base(language games.Language) games.Language {
	first, _, _ := strings.Cut(string(language), "-")
	return games.Language(first)
}

// FileOf is where a catalogue keeps a language's sentences.
func FileOf(language games.Language) string { return folder + "/" + string(language) + ".toml" }
