package games

import (
	"fmt"
	"image"
	"strings"
)

// Text is words for players. It may hold line breaks, **bold**, `code` and
// seats. A game never sees a name: printing a Seat leaves a mark, and the host
// fills in the name, escaped for wherever it is shown. A name may be 32
// characters wide, so keep seats out of `code` and out of aligned columns.
type Text string

// Say formats a Text. Print a Seat with %v.
func Say(format string, args ...any) Text { return Text(fmt.Sprintf(format, args...)) }

// Join puts sep between the parts that are not empty.
func Join(sep string, parts ...Text) Text {
	size, last := 0, Text("")
	for _, part := range parts {
		if part != "" {
			size, last = size+len(sep)+len(part), part
		}
	}
	if size <= len(sep)+len(last) {
		return last
	}
	var b strings.Builder
	b.Grow(size)
	for _, part := range parts {
		if part == "" {
			continue
		}
		if b.Len() > 0 {
			b.WriteString(sep)
		}
		b.WriteString(string(part))
	}
	return Text(b.String())
}

// Lines puts each part that is not empty on a line of its own.
func Lines(parts ...Text) Text { return Join("\n", parts...) }

// List words items as "a, b and c".
func List[T any](items []T) Text {
	words := make([]Text, len(items))
	for i, item := range items {
		words[i] = Text(fmt.Sprint(item))
	}
	if len(words) < 2 {
		return Join("", words...)
	}
	last := len(words) - 1
	return Join(", ", words[:last]...) + " and " + words[last]
}

// Count words an amount of a noun with a regular plural: "1 coin", "3 coins".
func Count[N ~int](n N, noun string) Text {
	if n == 1 {
		return Text("1 " + noun)
	}
	return Say("%d %ss", int(n), noun)
}

// Fill replaces each seat's mark with its name. Names are not searched for marks.
func (t Text) Fill(names []string) string {
	rest := string(t)
	if !strings.Contains(rest, "{") {
		return rest
	}
	var b strings.Builder
	b.Grow(len(t) + len(t)/4)
	for {
		i := strings.IndexByte(rest, '{')
		if i < 0 || i+2 >= len(rest) {
			b.WriteString(rest)
			return b.String()
		}
		if seat := int(rest[i+1] - '0'); seat < len(names) && rest[i+2] == '}' {
			b.WriteString(rest[:i])
			b.WriteString(names[seat])
			rest = rest[i+3:]
			continue
		}
		b.WriteString(rest[:i+1])
		rest = rest[i+1:]
	}
}

// Scene is a position as one point of view is told it. The host shows the
// parts in this order, and adds who is thinking, the clock and the choices.
type Scene struct {
	// Chapter numbers the channel's messages. When it rises, the board is
	// posted anew; until then a run of moves edits one message. It rises when
	// several seats' sealed moves are revealed, when a round of turns ends, and
	// when the game does. One seat's turn needs none, even from a hidden hand.
	Chapter int
	// Story says what happened in this chapter, and why, starting with the
	// move that opened it. It is all that stays in the channel afterwards.
	Story Text
	// Kept, if set, stays in place of Story once the board is retired.
	Kept Text
	// Latest says briefly what just happened and why, the last move's result
	// first. If set, it is shown above a complete picture in place of Story.
	Latest Text
	// Phase heads the position, in a few plain words: "Round 2 of 24".
	Phase Text
	// Position is where things stand, as far as a player needs it to decide.
	Position Text
	// Secrets is what only this seat knows. Hindsight gets every seat's.
	Secrets Text
	// Tip is a rule, given only when it first matters.
	Tip Text
	// Out says that this seat has no move left in a game that goes on, so the
	// host can offer its player something else to do.
	Out bool
	// Scores has a seat's result in a few words, "14 coins", once the game is over.
	Scores []Text
	// Picture may be nil. The words alone must be enough to play.
	Picture *Picture
}

// Picture is drawn only when it is about to be sent.
type Picture struct {
	Alt Text
	// Draw takes each seat's name as its player wrote it, and makes a new image, which is then the caller's.
	Draw func(names []string) image.Image
	// Complete says that it shows all of the scene's Position and Secrets, so
	// the host may leave those words out beside it.
	Complete bool
}

// Page is one private page of rules or of a recap. Rules have no table, so
// the host fills their seats with Examples.
type Page struct {
	Title   string
	Body    Text
	Picture *Picture // may be nil
}

// Examples names the sample players of worked examples, by seat.
func Examples() []string { return []string{"Ada", "Ben", "Cleo", "Dev", "Eli", "Fay"} }
