package gametest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"facedown/games"
	"facedown/games/words"
)

// english finds a word that came from no catalogue. A lone letter, as in "group A", may be a symbol.
var english = regexp.MustCompile(`[a-zA-Z]{2,}`)

// languagesOf lists the made-up language and then a game's own, or none if it has no catalogue.
func languagesOf(game games.Game) []games.Language {
	if game.Words == nil {
		return nil
	}
	if only := games.Language(*languageFlag); only != "" {
		return []games.Language{words.MadeUp, only}
	}
	return append([]games.Language{words.MadeUp}, words.Load(game.Words).Languages()...)
}

// said is what a player reads in one language.
type said struct {
	language games.Language
	players  int
	texts    []games.Text
	pictures []*games.Picture
}

func (s *said) add(texts ...games.Text) { s.texts = append(s.texts, texts...) }

func (s *said) addPicture(picture *games.Picture, draw bool) {
	if picture != nil {
		s.add(picture.Alt)
	}
	if picture != nil && draw {
		s.pictures = append(s.pictures, picture)
	}
}

func (s *said) addPages(pages []games.Page, draw bool) {
	for _, page := range pages {
		s.add(games.Text(page.Title), page.Body)
		s.addPicture(page.Picture, draw)
	}
}

// check looks for English in the made-up language, and in the others for what a phone would not show well.
func (s *said) check() error {
	for _, picture := range s.pictures {
		if s.language != words.MadeUp {
			if err := Legible(picture, games.Examples()[:s.players]); err != nil {
				return fmt.Errorf("in the picture %q: %w", picture.Alt, err)
			}
		}
		for _, writing := range Writings(picture, slices.Repeat([]string{"Юля"}, s.players)) {
			s.add(games.Text(writing.Text))
		}
	}
	for _, text := range s.texts {
		if gap := words.Unfilled(string(text)); gap != "" {
			return fmt.Errorf("%s is not filled in: %q", gap, text)
		}
		if s.language == words.MadeUp && english.MatchString(string(text)) {
			return fmt.Errorf("%q comes from no catalogue, or the view or state has no method In: %q", english.FindString(string(text)), text)
		}
	}
	return nil
}

func in(language games.Language, err error) error {
	if err != nil {
		return fmt.Errorf("in the language %s: %w", language, err)
	}
	return nil
}

// checkBoxIn checks what a game says about itself in a language.
func checkBoxIn(game games.Game, language games.Language) error {
	box := game.In(language)
	s := said{language: language, players: games.MaxSeats}
	s.add(games.Text(box.Pitch))
	s.addPages(box.Rules, true)
	var faults []error
	if least, most := ends(game); game.RulesWith != nil {
		for _, pages := range [][]games.Page{box.RulesFor(least), box.RulesFor(most)} {
			s.addPages(pages, language == games.English)
			faults = append(faults, checkPages("rules", pages, games.MaxSeats, false))
		}
	}
	for _, figure := range box.Figures {
		s.add(games.Text(figure.Label))
	}
	for _, label := range box.PhaseLabels {
		s.add(games.Text(label))
	}
	for _, option := range box.Options {
		s.add(games.Text(option.About), games.Text(option.Label))
		for _, value := range option.Values {
			s.add(games.Text(value.About), games.Text(value.Label))
		}
	}
	faults = append(faults, s.check(), checkBox(box), same("the names of options, values or figures changed", codes(game), codes(box)))
	return in(language, errors.Join(faults...))
}

func codes(game games.Game) (all []string) {
	for _, option := range game.Options {
		all = append(append(all, option.Name), otherValues(option)...)
	}
	for _, figure := range game.Figures {
		all = append(all, figure.Name)
	}
	return all
}

// inLanguages makes a check in the made-up language, and in every one of the game's own or in one of them.
func (t *trial) inLanguages(every bool, check func(*said) error) error {
	languages := t.languages
	if len(languages) > 0 && !every {
		languages = []games.Language{words.MadeUp, languages[1+t.rng.IntN(len(languages)-1)]}
	}
	for _, language := range languages {
		s := &said{language: language, players: t.setup.Players}
		err := check(s)
		if err := errors.Join(s.check(), err); err != nil {
			return in(language, err)
		}
	}
	return nil
}

// checkViewIn checks a viewer's scene, and one way through its steps.
func (t *trial) checkViewIn(s *said, viewer games.Seat, draw bool) error {
	plain := t.live.State.View(viewer)
	view := games.In(plain, s.language)
	scene := view.Scene()
	s.add(scene.Story, scene.Kept, scene.Latest, scene.Phase, scene.Position, scene.Secrets, scene.Tip, games.Lines(scene.Scores...))
	s.addPicture(scene.Picture, draw)
	if err := checkScene(scene, s.players, false); err != nil {
		return err
	}
	var move games.Move
	for step := view.Ask(nil); step != nil && len(move) < maxPicks; step = view.Ask(move) {
		if err := errors.Join(checkStep(step, s.players), same("the language changed the picks", games.Picks(plain, move), picksOf(step))); err != nil {
			return fmt.Errorf("after %v: %w", move, err)
		}
		s.add(step.Prompt, games.Lines(step.Places...))
		for _, choice := range step.Choices {
			s.add(choice.Label, choice.Detail)
		}
		move = append(move, step.Choices[t.rng.IntN(len(step.Choices))].Pick)
	}
	if len(move) > 0 {
		s.add(view.Describe(move))
	}
	return same("In changed the view that it was called on", t.live.State.View(viewer), plain)
}

func (t *trial) checkHintIn(s *said, seat games.Seat, want games.Move) error {
	move, why := games.In(t.live.State.View(seat), s.language).Hint(t.live.Whim(seat))
	s.add(why)
	return errors.Join(fitsLine("the hint", why, s.players), same("the language changed the hint's move", want, move))
}

func (t *trial) checkRecapIn(s *said) error {
	pages := games.In(t.live.State, s.language).Recap()
	s.addPages(pages, t.drawing)
	return checkPages("recap", pages, s.players, false)
}
