package screen

import (
	"cmp"

	"facedown/games"
	"facedown/store/model"
)

// AnyLanguage is the choice that leaves the language to Discord's settings.
const AnyLanguage = "auto"

// For narrows the bot's plain reader to a person, for what only they see.
func (r Reader) For(p model.Preferences) Reader {
	r.Language, r.Pictures = Catalogue.Match(cmp.Or(p.Language, p.Locale)), r.Pictures && !p.Words
	return r
}

// In narrows it to a language, for what a whole channel sees.
func (r Reader) In(language games.Language) Reader {
	r.Language = language
	return r
}

// SharedLanguage is the language of what a whole channel sees: the one chosen
// for it, else the server's if that is not English, else its caller's.
func SharedLanguage(chosen, guildLocale string, caller games.Language) games.Language {
	if language := Catalogue.Match(cmp.Or(chosen, guildLocale)); chosen != "" || language != games.English {
		return language
	}
	return caller
}

// Chosen checks a choice of language, and gives it as it is stored: empty for AnyLanguage.
func Chosen(choice string) (stored string, known bool) {
	if choice == AnyLanguage {
		return "", true
	}
	return choice, string(Catalogue.Match(choice)) == choice
}

// LanguageName is what a language calls itself.
func LanguageName(language games.Language) string { return Catalogue.In(language).Plain("language") }
