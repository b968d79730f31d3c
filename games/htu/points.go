package htu

// Points gives what each seat has won in the rounds that are finished.
func (t *table) Points() []int {
	points := make([]int, t.players())
	for seat, s := range t.standings() {
		points[seat] = s.points
	}
	return points
}
