package night

import (
	"cmp"
	"math"
	"slices"

	"facedown/games"
)

const (
	// repeat is what a second meeting weighs: more than all the gaps in standing together.
	repeat = games.MaxSeats * MaxPeople * MaxPeople
	// computerAgain is what it weighs to sit with a computer once more: more than all the second meetings at two tables.
	computerAgain = 2 * games.MaxSeats * MaxRounds * repeat
	tries         = 8
)

func best(game games.Game) int { return cmp.Or(game.Best, (game.Min+game.Max+1)/2) }

// sizes splits people into tables that differ by one at most, the larger first. It takes the number of tables
// that needs the fewest computers to reach the game's minimum, and then comes nearest to its best size.
func sizes(game games.Game, people int) []int {
	computers := func(tables int) int { return max(0, tables*game.Min-people) }
	distance := func(tables int) float64 { return math.Abs(float64(people)/float64(tables) - float64(best(game))) }
	count := (people + game.Max - 1) / game.Max
	for more := count + 1; computers(more) == 0; more++ {
		if distance(more) < distance(count) {
			count = more
		}
	}
	sizes := make([]int, count)
	for i := range people {
		sizes[i%count]++
	}
	return sizes
}

// seating gives the next round's tables. Those who are in go by standing, and by lot where that is level, as it is in round 1.
func (n *Night) seating() [][]int {
	order, lots := n.in(), n.Lots.Stream("seating", n.Round())
	shuffle := func(people []int) {
		lots.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	}
	places := map[int]int{}
	for _, s := range n.Standings() {
		places[s.Entrant] = s.Place
	}
	shuffle(order)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(cmp.Or(places[a], math.MaxInt), cmp.Or(places[b], math.MaxInt)) })

	// Swapping can get stuck at a repeat that another start avoids.
	var tables [][]int
	clash, least := n.clashes(order), math.MaxInt
	for try := 0; try < tries && least >= repeat; try++ {
		attempt := split(order, n.Game)
		improve(attempt, clash)
		if total := totalClash(attempt, clash); total < least {
			tables, least = attempt, total
		}
		shuffle(order)
	}
	for i := range tables {
		shuffle(tables[i]) // who sits after whom matters in some games
	}
	return tables
}

// split seats people in their order, and makes up the numbers with computers.
func split(order []int, game games.Game) (tables [][]int) {
	for _, size := range sizes(game, len(order)) {
		computers := slices.Repeat([]int{Computer}, max(0, game.Min-size))
		tables, order = append(tables, slices.Concat(order[:size], computers)), order[size:]
	}
	return tables
}

func totalClash(tables [][]int, clash clashes) (total int) {
	for _, table := range tables {
		for i, a := range table {
			for _, b := range table[:i] {
				total += *clash.of(a, b)
			}
		}
	}
	return total
}

// clashes says how badly any two entrants go together, or one and a computer.
type clashes [][]int

func (c clashes) of(a, b int) *int { return &c[a-Computer][b-Computer] }

// clashes weighs how far apart two people stand in an order, and far more how often they have met.
func (n *Night) clashes(order []int) clashes {
	clash := make(clashes, len(n.Entrants)+1)
	for i := range clash {
		clash[i] = make([]int, len(clash))
	}
	for i, a := range order {
		for j, b := range order {
			*clash.of(a, b) = max(i-j, j-i)
		}
	}
	for _, t := range slices.Concat(n.Tables...) {
		for _, a := range t.Seats {
			for _, b := range t.Seats {
				switch {
				case a == b:
				case a == Computer || b == Computer:
					*clash.of(a, b) += computerAgain
				default:
					*clash.of(a, b) += repeat
				}
			}
		}
	}
	return clash
}

// improve swaps two people between tables for as long as that lessens the clashes, each time the two that do so most.
func improve(tables [][]int, clash clashes) {
	// cost is what a person would add to a table in another's place.
	cost := func(person, instead int, table []int) (sum int) {
		for _, other := range table {
			if other != instead {
				sum += *clash.of(person, other)
			}
		}
		return sum
	}
	for {
		var most int
		var x, y *int
		for i, one := range tables {
			for _, other := range tables[i+1:] {
				for s, a := range one {
					for t, b := range other {
						gain := cost(a, a, one) + cost(b, b, other) - cost(b, a, one) - cost(a, b, other)
						if gain > most && a != Computer && b != Computer {
							most, x, y = gain, &one[s], &other[t]
						}
					}
				}
			}
		}
		if most == 0 {
			return
		}
		*x, *y = *y, *x
	}
}
