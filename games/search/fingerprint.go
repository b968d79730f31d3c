package search

import (
	"math"
	"reflect"

	"facedown/games"
	"facedown/games/words"
)

const (
	// deepest is how far into a view a fingerprint looks, which also ends a cycle.
	deepest = 10
	// longestHand is the longest list whose items each count as a secret of their own.
	longestHand = 8
)

var (
	languageType = reflect.TypeFor[games.Language]()
	voiceType    = reflect.TypeFor[*words.Voice]()
	seatType     = reflect.TypeFor[games.Seat]()
)

// fingerprints tells views apart by their contents. It does so alike on every
// run and in every language, so that a seed decides what the search plays.
type fingerprints struct {
	layout reflect.Type // of the views, if they are structs
	secret []bool       // for each of its fields
	values int          // how many have been looked at
}

// newFingerprints takes a field to be secret if it differs between a seat's
// view and Everyone's, unless it only names the viewer.
func newFingerprints(own, everyone games.View) (f fingerprints) {
	a, b := reflect.Indirect(reflect.ValueOf(own)), reflect.Indirect(reflect.ValueOf(everyone))
	if a.Kind() != reflect.Struct || a.Type() != b.Type() {
		return f
	}
	f.layout = a.Type()
	for i := range a.NumField() {
		differs := f.fold(1, a.Field(i), deepest) != f.fold(1, b.Field(i), deepest)
		f.secret = append(f.secret, differs && a.Field(i).Type() != seatType)
	}
	return f
}

// split gives one fingerprint for all that is public in a view, and appends one
// for each secret field or, if that is a short list such as a hand, for each item.
func (f *fingerprints) split(view games.View, secrets []uint64) (uint64, []uint64) {
	v := reflect.Indirect(reflect.ValueOf(view))
	if v.Type() != f.layout {
		return f.fold(1, v, deepest), secrets
	}
	var public uint64
	for i, secret := range f.secret {
		switch field := v.Field(i); {
		case !secret:
			public = f.fold(public, field, deepest)
		case field.Kind() == reflect.Slice && field.Len() <= longestHand:
			for item := range field.Len() {
				secrets = append(secrets, f.fold(uint64(i), field.Index(item), deepest))
			}
		default:
			secrets = append(secrets, f.fold(uint64(i), field, deepest))
		}
	}
	return public, secrets
}

func (f *fingerprints) fold(sum uint64, v reflect.Value, depth int) uint64 {
	f.values++
	switch kind := v.Kind(); {
	case v.CanInt():
		return mix(sum, uint64(v.Int()))
	case v.CanUint():
		return mix(sum, v.Uint())
	case v.CanFloat():
		return mix(sum, math.Float64bits(v.Float()))
	case kind == reflect.Bool && v.Bool():
		return mix(sum, 1)
	case depth == 0:
	case kind == reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also describes each field, which is slow
			sum = f.fold(sum, v.Field(i), depth-1)
		}
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.String && v.Type() != languageType:
		for i := range v.Len() {
			sum = f.fold(sum, v.Index(i), depth-1)
		}
	case kind == reflect.Map:
		for entry := v.MapRange(); entry.Next(); {
			sum += f.fold(f.fold(1, entry.Key(), depth-1), entry.Value(), depth-1)
		}
	case (kind == reflect.Interface || kind == reflect.Pointer && v.Type() != voiceType) && !v.IsNil():
		return f.fold(sum, v.Elem(), depth-1)
	}
	return mix(sum, 0)
}

// A listed is a number in one of a view's lists, such as a card in a hand or among those played.
type listed struct {
	list   uint64 // a fingerprint of where the list is in the view
	number int
}

// appendListed adds the numbers of all the lists among a value's fields, list by list.
func (f *fingerprints) appendListed(all []listed, v reflect.Value, place uint64) []listed {
	f.values++
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			all = f.appendListed(all, v.Field(i), mix(place, uint64(i)))
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && v.Index(i).CanInt(); i++ {
			f.values++
			all = append(all, listed{list: place, number: int(v.Index(i).Int())})
		}
	default:
	}
	return all
}

func mix(sum, next uint64) uint64 {
	sum = (sum + 1) * 0x9e3779b97f4a7c15
	sum = (sum ^ sum>>32 ^ next) * 0xbf58476d1ce4e5b9
	return sum ^ sum>>29
}

func mixAll(sum uint64, picks []int) uint64 {
	for _, pick := range picks {
		sum = mix(sum, uint64(pick))
	}
	return mix(sum, uint64(len(picks)))
}
