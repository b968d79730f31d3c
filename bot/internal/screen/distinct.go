package screen

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"facedown/games"
	"facedown/games/draw"
	"facedown/games/words"
)

const (
	// ListedName is about how long a name may be in a list of many.
	ListedName = 16
	// drawnName is about how much of a name a picture has room for.
	drawnName = 8
)

// Names is a list of people who can be told apart.
type Names struct {
	bare  []string
	whole []string // clean, and at their full length
}

// Names makes every name of a list visible, unlike the others, and at most about limit long.
// Someone with no name to show goes by their place in the list, as "Player 2".
func (r Reader) Names(written []string, limit int) Names {
	whole := Each(written, Clean)
	for i, name := range whole {
		if name == "" {
			whole[i] = r.Label("name.player", words.Arg("seat", i+1))
		}
	}
	return Names{bare: numberTwins(shorten(whole, limit, limit)), whole: whole}
}

// Bare is a name for where there is no Markdown.
func (n Names) Bare(i int) string { return n.bare[i] }

// Marked is a name in Markdown.
func (n Names) Marked(i int) games.Text { return games.Text(Escape(n.bare[i])) }

// Drawn gives the names for a picture. One that the fonts cannot write whole is
// empty, and then the words beside the picture have to say who that is.
func (n Names) Drawn() []string {
	names := slices.Clone(n.whole)
	for i, name := range names {
		plain := strings.TrimFunc(name, isDecoration)
		if !draw.CanWrite(name) && plain != "" && !slices.Contains(names, plain) {
			names[i] = plain // the rest tells who it is
		}
	}
	return Each(numberTwins(shorten(names, drawnName, maxName)), func(name string) string { return When(draw.CanWrite(name), name) })
}

// isDecoration reports whether a character is part of an emoji, or a space beside one.
func isDecoration(r rune) bool {
	return unicode.In(r, unicode.So, unicode.Sk, unicode.Cf, unicode.Variation_Selector, unicode.White_Space)
}

// shorten cuts names to limit. Those that are alike for as far as can be seen of them
// lose their common beginning, as a club's tag, and keep the part that differs.
func shorten(names []string, seen, limit int) []string {
	return Each(names, func(name string) string {
		rest := name
		for _, other := range names {
			if Clip(other, seen) != Clip(name, seen) || lookalikeKey(other) == lookalikeKey(name) {
				continue
			}
			if own := afterCommon(name, other); own != "" && len(own) < len(rest) {
				rest = own
			}
		}
		return Clip(When(rest != name, "…")+rest, limit)
	})
}

// afterCommon is a name from shortly before it differs from another, and from the start of a word if one is there.
func afterCommon(name, other string) string {
	const kept = 3
	own, others := []rune(name), []rune(other)
	same := 0
	for same < min(len(own), len(others)) && own[same] == others[same] {
		same++
	}
	if same == len(own) {
		return ""
	}
	from := max(0, same-kept)
	for i := from; i < same; i++ {
		if own[i] == ' ' {
			from = i + 1
		}
	}
	return string(own[from:])
}

// numberTwins adds a number to each name that looks like an earlier one.
func numberTwins(names []string) []string {
	distinct, seen := slices.Clone(names), make([]string, 0, len(names))
	for i, name := range names {
		for n := 2; slices.Contains(seen, lookalikeKey(distinct[i])); n++ {
			distinct[i] = name + " " + strconv.Itoa(n)
		}
		seen = append(seen, lookalikeKey(distinct[i]))
	}
	return distinct
}
