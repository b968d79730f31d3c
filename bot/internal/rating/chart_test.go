package rating

import (
	"image"
	"reflect"
	"testing"

	"facedown/bot/internal/screen"
	"facedown/games"
	"facedown/games/gametest"
)

func TestTheAxisSpansThePointsInRoundSteps(t *testing.T) {
	for _, test := range []struct {
		points []int
		want   axis
	}{
		{[]int{1000}, axis{990, 1010, 10}},
		{[]int{1000, 1053}, axis{980, 1060, 20}},
		{[]int{1000, 870, 1240}, axis{800, 1300, 100}},
		{[]int{1000, -40}, axis{-500, 1500, 500}},
	} {
		if got := axisFor(test.points); got != test.want {
			t.Errorf("the axis for %v is %+v, want %+v", test.points, got, test.want)
		}
	}
}

func TestHistoriesOfAnyLengthDrawDifferentChartsOfOneSize(t *testing.T) {
	var last image.Image
	for _, length := range []int{0, 1, 2, 30, 500} {
		points := make([]int, length)
		for i := range points {
			points[i] = 1010 + i*37%90
		}
		chart := chart(screen.Reader{Features: []screen.Hooks{{Words: Catalogue}}}, points)
		if last != nil && (chart.Bounds() != last.Bounds() || reflect.DeepEqual(chart, last)) {
			t.Errorf("the chart of %d points has changed size, or looks like the one before", length)
		}
		last = chart
	}
}

func TestTheChartIsTranslatedAndWhole(t *testing.T) {
	draw := func(language games.Language) image.Image {
		return chart(screen.Reader{Language: language, Features: []screen.Hooks{{Words: Catalogue}}}, []int{1000, 870, 1240})
	}
	for _, language := range Catalogue.Languages() {
		if err := gametest.Legible(&games.Picture{Draw: func([]string) image.Image { return draw(language) }}, nil); err != nil {
			t.Errorf("%s: %v", language, err)
		}
		if language != games.English && reflect.DeepEqual(draw(language), draw(games.English)) {
			t.Errorf("%s: the chart is in English", language)
		}
	}
}
