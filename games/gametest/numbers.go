package gametest

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"facedown/games"
	"facedown/games/words"
)

// checkNumbers fails a game whose words keep a number that an option can
// change. It looks for the option's default in the English catalogue, where a
// translation cannot leave an argument out, and in the phrases of the pitch,
// the rules and the first move that stay the same at both ends of every number.
func (s Subject) checkNumbers() error {
	least, most := ends(s.Game)
	if len(least) == 0 {
		return nil
	}
	var kept []phrase
	for i, options := range []games.Options{nil, least, most} {
		told, err := s.firstWords(options)
		if err != nil {
			return err
		}
		found := s.phrasesIn(told)
		if i > 0 {
			found = slices.DeleteFunc(found, func(p phrase) bool { return !slices.Contains(kept, p) })
		}
		kept = found
	}
	written, err := s.writtenWords()
	if err != nil {
		return err
	}
	var faults []error
	for _, p := range slices.Concat(kept, s.phrasesIn(written)) {
		for _, option := range s.Game.Options {
			if len(option.Values) == 0 && option.Min < option.Max && p.number == option.Default(s.Game.Max) {
				faults = append(faults, fmt.Errorf("%q keeps its %d when the option %s changes: take the number from the table "+
					"(in the rules, by Game.RulesWith), or list the phrase in Subject.Fixed if it means something else",
					p.text, p.number, option.Name))
			}
		}
	}
	return errors.Join(faults...)
}

// firstWords is what a player at a full table reads up to the first move.
func (s Subject) firstWords(options games.Options) (games.Text, error) {
	setup, err := s.Game.Setup(s.Game.Max, 0, options)
	if err != nil {
		return "", fmt.Errorf("the game refuses its own options: %w", err)
	}
	told := []games.Text{games.Text(s.Game.Pitch)}
	for _, page := range s.Game.RulesFor(options) {
		told = append(told, games.Text(page.Title), page.Body)
	}
	state := s.Game.Deal(setup, seedOf(0)).State
	for _, seat := range state.Waiting() {
		view := state.View(seat)
		scene := view.Scene()
		told = append(told, scene.Story, scene.Latest, scene.Tip)
		if step := view.Ask(nil); step != nil {
			told = append(told, step.Prompt)
		}
	}
	return games.Lines(told...), nil
}

// writtenWords is the English catalogue with nothing filled in.
func (s Subject) writtenWords() (games.Text, error) {
	if s.Game.Words == nil {
		return "", nil
	}
	catalogue := words.Load(s.Game.Words)
	sentences, err := catalogue.Sentences()
	var written []games.Text
	for _, key := range slices.Sorted(maps.Keys(sentences)) {
		written = append(written, catalogue.In(games.English).Say(key))
	}
	return games.Lines(written...), err
}

// phrase is a whole number between the words on either side of it.
type phrase struct {
	number int
	text   string
}

// word takes a seat's mark or a decimal for one word, so that neither counts as a whole number.
var word = regexp.MustCompile(`\{\w+\}|\d+(?:\.\d+|%)?|\pL+`)

func (s Subject) phrasesIn(text games.Text) (found []phrase) {
	plain := strings.ReplaceAll(string(text), "**", "")
	for _, fixed := range s.Fixed {
		plain = strings.ReplaceAll(plain, fixed, "\n")
	}
	for line := range strings.Lines(plain) {
		all := word.FindAllString(line, -1)
		for i, w := range all {
			if number, err := strconv.Atoi(w); err == nil {
				found = append(found, phrase{number, strings.Join(all[max(i-1, 0):min(i+2, len(all))], " ")})
			}
		}
	}
	return found
}
