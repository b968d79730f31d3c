package games

import (
	"math/rand/v2"
	"slices"
)

// Seats lists every seat of a table, in rising order.
func Seats(players int) []Seat {
	seats := make([]Seat, players)
	for i := range seats {
		seats[i] = Seat(i)
	}
	return seats
}

// RankBy is Rank for a game that is won by the most points.
func RankBy(points []int) []int {
	return Rank(len(points), func(a, b Seat) int { return points[a] - points[b] })
}

// Offer makes the step that asks for one of some picks, or nil if there are none.
func Offer(prompt Text, picks []int, label func(pick int) Text) *Step {
	if len(picks) == 0 {
		return nil
	}
	step := &Step{Prompt: prompt}
	for _, pick := range picks {
		step.Choices = append(step.Choices, Choice{Pick: pick, Label: label(pick)})
	}
	return step
}

// Shuffled returns a copy of some cards in a random order.
func Shuffled[Card any](cards []Card, rng *rand.Rand) []Card {
	cards = slices.Clone(cards)
	rng.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

// Without returns a copy of some cards, less one for each that is taken.
func Without[Card comparable](cards []Card, taken ...Card) []Card {
	cards = slices.Clone(cards)
	for _, card := range taken {
		if i := slices.Index(cards, card); i >= 0 {
			cards = slices.Delete(cards, i, i+1)
		}
	}
	return cards
}
