package games

// Language is a language's tag: "en", "es", "pt-BR". The empty one means English.
type Language string

// English is what everything speaks unless it is asked for something else.
const English Language = "en"

// Speaker is a value that can word itself in other languages. A View that can
// is a Speaker[View], and a State whose Recap can is a Speaker[State].
type Speaker[T any] interface {
	// In gives a copy that differs only in its words, and leaves the original as it is.
	In(Language) T
}

// In gives x in a language, or x itself if it is no Speaker.
func In[T any](x T, language Language) T {
	if speaker, ok := any(x).(Speaker[T]); ok {
		return speaker.In(language)
	}
	return x
}

// In gives the game with its name, pitch, credit, options, rules, labels and
// daily in a language. The states that it deals and loads speak English all the same.
func (g Game) In(language Language) Game {
	if g.Translate != nil {
		said := g.Translate(language)
		g.Name, g.Pitch, g.Credit, g.Options, g.Rules = said.Name, said.Pitch, said.Credit, said.Options, said.Rules
		g.RulesWith, g.Figures, g.PhaseLabels = said.RulesWith, said.Figures, said.PhaseLabels
		if g.Daily != nil {
			g.Daily = said.Daily
		}
	}
	return g
}
