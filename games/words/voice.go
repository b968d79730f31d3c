package words

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"facedown/games"
)

// countName names the argument that chooses a sentence's plural form.
const countName = "n"

// Voice is a catalogue in one language.
type Voice struct {
	language  games.Language
	sentences map[string]*sentence
	numbers   *message.Printer
}

func newVoice(language games.Language, sentences map[string]*sentence) *Voice {
	return &Voice{language: language, sentences: sentences, numbers: message.NewPrinter(tagOf(language))}
}

// Argument is a named value for a sentence.
type Argument struct {
	name    string
	text    string
	number  int
	numeric bool
}

// Arg fills {name} with a seat, a whole number or finished words. Words are
// put in as they are, and never searched for arguments.
func Arg[T ~int | ~string](name string, value T) Argument {
	if seat, ok := any(value).(games.Seat); ok {
		return Argument{name: name, text: seat.String()}
	}
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.String {
		return Argument{name: name, text: v.String()}
	}
	return Argument{name: name, number: int(v.Int()), numeric: true}
}

// N fills {n}, and chooses the sentence's plural form.
func N[T ~int](count T) Argument { return Argument{name: countName, number: int(count), numeric: true} }

// Who fills {who} with a seat.
func Who(seat games.Seat) Argument { return Arg("who", seat) }

// Language is the language that the voice was asked for.
func (v *Voice) Language() games.Language { return v.language }

// Say words a sentence. An unknown key or a missing argument shows as its name
// in braces, which Unfilled finds.
func (v *Voice) Say(key string, args ...Argument) games.Text {
	var room [256]byte
	return games.Text(v.say(room[:0], key, args, true))
}

// Plain is Say for where a string is wanted.
func (v *Voice) Plain(key string, args ...Argument) string { return string(v.Say(key, args...)) }

// Has reports whether there is a sentence with this key.
func (v *Voice) Has(key string) bool { return v.sentences[key] != nil }

// say appends a sentence. Only an outer one may word an argument by another, so that none can loop.
func (v *Voice) say(out []byte, key string, args []Argument, outer bool) []byte {
	s := v.sentences[key]
	if s == nil {
		return append(out, "{missing:"+key+"}"...)
	}
	text := s.forms[plural.Other]
	if count, given := find(args, countName); given {
		text = s.counted(count.number)
	}
	for text != "" {
		before, inside, after, found := cutAtBraces(text)
		out, text = append(out, before...), after
		if !found {
			continue
		}
		name, via, _ := strings.Cut(inside, ":") // via is the sentence that words the argument
		switch arg, given := find(args, name); {
		case !given: // a seat, or a mistake
			out = append(out, "{"+inside+"}"...)
		case !arg.numeric:
			out = append(out, arg.text...)
		case via != "" && outer:
			out = v.say(out, via, []Argument{N(arg.number)}, false)
		default:
			out = append(out, v.Number(arg.number)...)
		}
	}
	return out
}

func find(args []Argument, name string) (Argument, bool) {
	if i := slices.IndexFunc(args, func(a Argument) bool { return a.name == name }); i >= 0 {
		return args[i], true
	}
	return Argument{}, false
}

// Unfilled gives the first unknown key or missing argument in finished words, or "".
func Unfilled(text string) string { return placeholder.FindString(text) }

// Number words a whole number, grouping its digits from five on.
func (v *Voice) Number(n int) games.Text {
	if max(n, -n) < 10_000 {
		return games.Text(strconv.Itoa(n))
	}
	return games.Text(v.numbers.Sprint(number.Decimal(n)))
}

// Decimal words a number with so many decimals: "2.5", "2,5".
func (v *Voice) Decimal(x float64, decimals int) games.Text {
	return games.Text(v.numbers.Sprint(number.Decimal(x, number.Scale(decimals))))
}

// Percent words a share from 0 to 1 in whole percent: "35%", "35 %", "%35".
func (v *Voice) Percent(share float64) games.Text {
	return games.Text(v.numbers.Sprint(number.Percent(share, number.Scale(0))))
}

// Ordinal words a place: "2nd".
func (v *Voice) Ordinal(n int) games.Text { return v.Say(ordinalKey, N(n)) }

// List words seats, numbers or words as "a, b and c".
func List[T ~int | ~string](v *Voice, items []T) games.Text { return join(v, "list.and", items) }

// Either words seats, numbers or words as "a, b or c".
func Either[T ~int | ~string](v *Voice, items []T) games.Text { return join(v, "list.or", items) }

// Series words seats, numbers or words as "a, b, c".
func Series[T ~int | ~string](v *Voice, items []T) games.Text { return join(v, "list.comma", items) }

func join[T ~int | ~string](v *Voice, last string, items []T) games.Text {
	var list games.Text
	for i, item := range items {
		switch next := Arg("b", item); {
		case i == 0 && next.numeric:
			list = v.Number(next.number)
		case i == 0:
			list = games.Text(next.text)
		case i < len(items)-1:
			list = v.Say("list.comma", Arg("a", list), next)
		default:
			list = v.Say(last, Arg("a", list), next)
		}
	}
	return list
}

// Sentences runs whole sentences together into a paragraph, leaving out the
// empty ones. Only some languages put a space between them.
func (v *Voice) Sentences(sentences ...games.Text) games.Text {
	return games.Join(v.Plain("list.sentences", Arg("a", ""), Arg("b", "")), sentences...)
}
