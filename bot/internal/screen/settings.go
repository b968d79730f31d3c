package screen

import (
	"slices"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/store/model"
)

// A Toggle is one of a person's settings that is on until they turn it off.
type Toggle struct {
	name string // in its button's id, and under "settings." in the catalogue
	Off  func(*model.Preferences) *bool
}

var toggles = []Toggle{
	{"dms", func(p *model.Preferences) *bool { return &p.NoDMs }},
	{"reminders", func(p *model.Preferences) *bool { return &p.NoReminders }},
	{"pictures", func(p *model.Preferences) *bool { return &p.Words }},
}

// FindToggle gives the toggle that a button names.
func FindToggle(name string) (Toggle, bool) {
	i := slices.IndexFunc(toggles, func(t Toggle) bool { return t.name == name })
	return toggles[max(i, 0)], i >= 0
}

// Settings shows a person's own choices, with a button to turn each.
func (r Reader) Settings(p model.Preferences) Screen {
	var states []games.Text
	var turns []discord.Button
	for _, toggle := range toggles {
		key, is, turn, to := "settings."+toggle.name, ".on", ".turn_off", 0
		if *toggle.Off(&p) {
			is, turn, to = ".off", ".turn_on", 1
		}
		states, turns = append(states, r.Say(key+is)), append(turns, Button(r.Label(key+turn), route.Settings{Name: toggle.name, On: to}))
	}
	s := Page(r.Say("settings.title"), games.Lines(Paragraphs(states...), Small(r.Say("settings.scope"))))
	for _, turn := range turns { // a row each, since their labels change in length
		s.AddButtons(turn)
	}
	s.AddMenu(route.Language{}, r.Label("menu.language"), append(
		[]discord.MenuOption{{Value: AnyLanguage, Label: r.Label("settings.any_language"), Default: p.Language == ""}},
		Each(Catalogue.Languages(), func(language games.Language) discord.MenuOption {
			return discord.MenuOption{Value: string(language), Label: LanguageName(language), Default: p.Language == string(language)}
		})...))
	return s
}

// AskForget asks before erasing a person.
func (r Reader) AskForget() Screen {
	return r.Confirm(r.Say("privacy.forget"), "button.forget", route.Forget{})
}
