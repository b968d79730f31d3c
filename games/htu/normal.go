package htu

import "sync"

// plan is Normal: the play that maximises the expected sum of a player's
// numbers. Nobody else's cards bear on that, so a hand is the whole position
// and all of them are solved exactly, in a few milliseconds.
type plan struct {
	rules    rules
	values   [hands]float64
	choices  [hands][pileSize]column
	placings [hands][pileSize]column // the best choices but for the discard
}

// hands is one more than the highest hand.index.
const hands = 1 << (pileSize + 4)

func (h hand) index() int { return int(h.left)<<4 | int(h.open) }

var (
	htuPlan = sync.OnceValue(func() *plan { return solve(rules{Top: hundreds}, 9) })
	tuPlan  = sync.OnceValue(func() *plan { return solve(rules{Top: tens}, 10) })
)

func planFor(r rules) *plan {
	if r.Top == tens {
		return tuPlan()
	}
	return htuPlan()
}

// solve plans a game in which so many cards are placed. Playing a card lowers a
// hand's index, so one pass upwards finds every later value already known.
func solve(r rules, cards int) *plan {
	p, start := &plan{rules: r}, r.newHand()
	for left := range allDigits + 1 {
		for open := range start.open + 1 {
			placed := pileSize - left.count()
			if start.open.canDiscard() && !open.canDiscard() {
				placed--
			}
			if placed < cards && open.spaces() > 0 && open&^start.open == 0 {
				p.solveHand(hand{left, open})
			}
		}
	}
	return p
}

func (p *plan) solveHand(h hand) {
	total := 0.0
	for d := range h.left.each {
		best := -1.0
		for c := range h.open.each {
			// Among equals the first stands, which keeps the discard.
			if value := p.outlook(h, play{d, c}); value > best+1e-9 {
				best, p.choices[h.index()][d] = value, c
				if c != discard {
					p.placings[h.index()][d] = c
				}
			}
		}
		total += best
	}
	p.values[h.index()] = total / float64(h.left.count())
}

// value is what a hand's cards are expected to add, before the next is turned up.
func (p *plan) value(h hand) float64 { return p.values[h.index()] }

// outlook is what they are expected to add if the next is played so.
func (p *plan) outlook(h hand, next play) float64 {
	return float64(next.worth()) + p.value(p.rules.after(h, next))
}

func (p *plan) choice(h hand, d digit) column  { return p.choices[h.index()][d] }
func (p *plan) placing(h hand, d digit) column { return p.placings[h.index()][d] }
