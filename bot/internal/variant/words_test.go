package variant

import (
	"testing"

	"facedown/games/gametest"
)

func TestTheCatalogueHasWhatIsSaidAndNoMore(t *testing.T) { gametest.Catalogue(t, files, ".") }
