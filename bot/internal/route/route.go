// Package route writes and reads the ids of buttons and menus.
//
// A kind of button is one struct with a method Verb. Its id is a path: the verb,
// then each field in order, so Vote{Table: 7, Motion: "end", Step: 3} is
// "vote/7/end/3". A field is a word or a whole number, and the last may be a
// list of either. Old messages keep their ids for ever, so a released button
// never changes its verb or its fields.
//
// The package vouches for nothing but an id's form.
package route

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"facedown/store/model"
)

// Button is a button or a menu, with its arguments.
type Button interface {
	// Verb says what it does. No two kinds share one.
	Verb() string
}

const (
	maxLength = 100 // Discord's limit
	menuMark  = "menu"
)

// ID is a button's id.
func ID(b Button) string { return strings.Join(segments(b), "/") }

// Menu is the id of a menu that fills in a button's last field with what is
// picked from it or, if that field is a list, adds to it.
func Menu(b Button) string {
	path := segments(b)
	fields := reflect.TypeOf(b)
	if fields.Field(fields.NumField()-1).Type.Kind() != reflect.Slice {
		path = path[:len(path)-1]
	}
	return strings.Join(append(path, menuMark), "/")
}

func segments(b Button) []string {
	path := []string{b.Verb()}
	for _, field := range reflect.ValueOf(b).Fields() {
		if field.Kind() != reflect.Slice {
			path = append(path, write(field))
			continue
		}
		for i := range field.Len() {
			path = append(path, write(field.Index(i)))
		}
	}
	return path
}

func write(value reflect.Value) string {
	if value.Kind() == reflect.String {
		return value.String()
	}
	return strconv.FormatInt(value.Int(), 10)
}

// TableOf is the table that a button names, or zero.
func TableOf(b Button) model.TableID {
	for _, field := range reflect.ValueOf(b).Fields() {
		if field.Type() == reflect.TypeFor[model.TableID]() {
			return model.TableID(field.Int())
		}
	}
	return 0
}

// VerbOf is an id's first segment.
func VerbOf(id string) string {
	verb, _, _ := strings.Cut(id, "/")
	return verb
}

// Parse reads the id of a button of kind B, or of a menu with the values picked
// from it. It takes only what ID and Menu write.
func Parse[B Button](id string, values []string) (button B, ok bool) {
	path := strings.Split(id, "/")
	isMenu := path[len(path)-1] == menuMark
	if len(id) > maxLength || path[0] != button.Verb() || isMenu != (len(values) > 0) {
		return button, false
	}
	if isMenu {
		path = slices.Concat(path[:len(path)-1], values)
	}
	rest := path[1:]
	for _, field := range reflect.ValueOf(&button).Elem().Fields() {
		rest, ok = fill(field, rest)
		if !ok {
			return button, false
		}
	}
	return button, len(rest) == 0
}

// fill reads a field from the first of some segments or, if it is a list, from all of them.
func fill(field reflect.Value, path []string) (rest []string, ok bool) {
	if field.Kind() != reflect.Slice {
		if len(path) == 0 {
			return nil, false
		}
		return path[1:], read(field, path[0])
	}
	field.Set(reflect.MakeSlice(field.Type(), len(path), len(path)))
	for i, segment := range path {
		if !read(field.Index(i), segment) {
			return nil, false
		}
	}
	return nil, true
}

// read takes a number only if it is written in the one plain way, and is small enough to compute with.
func read(into reflect.Value, segment string) bool {
	if into.Kind() == reflect.String {
		into.SetString(segment)
		return segment != "" && segment != menuMark && !strings.Contains(segment, "/")
	}
	n, err := strconv.ParseInt(segment, 10, 32)
	into.SetInt(n)
	return err == nil && n >= 0 && strconv.FormatInt(n, 10) == segment
}
