package released

import (
	"context"
	"encoding/json"
	"image"
	"io/fs"
	"math/rand/v2"
	"os"
	"testing"

	"facedown/bot"
	"facedown/bot/cli"
	"facedown/games"
	"facedown/games/draw"
	"facedown/games/gametest"
	"facedown/games/words"
)

// is compiles only while a name has the type that it was released with.
func is[T any](T) bool { return true }

// The guide's two ways to run a bot.
var (
	_ = func() { os.Exit(cli.Main(games.Shelf{Game()})) }
	_ = func(ctx context.Context, token string) error {
		settings := bot.DefaultSettings()
		settings.Discord.Token = token
		return bot.Run(ctx, bot.Config{Games: games.Shelf{Game()}, Settings: settings})
	}
	_ = func() (bot.Settings, error) { return bot.LoadSettings("", os.Environ()) }
)

// What the guide shows beside Prizes.
var (
	_ = func(t *testing.T) {
		gametest.Golden(t, "testdata/playthrough.txt", gametest.Playthrough{Game: Game(), Players: 3, Seed: 1})
	}
	_ = is[func(*words.Voice, float64) games.Text]((*words.Voice).Percent)
	_ = is[func([]games.Seat) games.Text](games.List)
	_ = is[func(int, string) games.Text](games.Count)
	_ = is[func(games.View, games.Language) games.View](games.In)
	_ = is[games.Speaker[games.View]](view{})
)

// The contract.
var (
	_ = is[func(games.Chaptered) int](games.Chaptered.Chapter)

	_ = is[int](games.Choice{}.Pick)
	_ = is[games.Text](games.Choice{}.Label)
	_ = is[games.Text](games.Choice{}.Detail)
	_ = is[bool](games.Choice{}.NewRow)
	_ = is[int](games.Choice{}.Place)

	_ = is[games.Text](games.Daily{}.Goal)
	_ = is[func(games.State) games.DailyResult](games.Daily{}.Result)

	_ = is[int](games.DailyResult{}.Score)
	_ = is[int](games.DailyResult{}.Par)
	_ = is[games.Page](games.DailyResult{}.Page)
	_ = is[games.Text](games.DailyResult{}.Share)

	_ = is[func(games.Event) string](games.Event.Kind)

	_ = is[string](games.Figure{}.Name)
	_ = is[bool](games.Figure{}.Share)
	_ = is[func(games.State) (float64, float64)](games.Figure{}.Of)

	_ = is[string](games.Game{}.ID)
	_ = is[string](games.Game{}.Name)
	_ = is[string](games.Game{}.Pitch)
	_ = is[string](games.Game{}.Credit)
	_ = is[int](games.Game{}.Min)
	_ = is[int](games.Game{}.Max)
	_ = is[[]games.Option](games.Game{}.Options)
	_ = is[[]games.Page](games.Game{}.Rules)
	_ = is[func(games.Setup, *rand.Rand) games.State](games.Game{}.New)
	_ = is[func([]byte) (games.State, error)](games.Game{}.Load)
	_ = is[int](games.Game{}.Best)
	_ = is[func(games.Setup) int](games.Game{}.Minutes)
	_ = is[func(games.Setup) bool](games.Game{}.FaceUp)
	_ = is[int](games.Game{}.Revision)
	_ = is[[]games.Figure](games.Game{}.Figures)
	_ = is[*games.Daily](games.Game{}.Daily)
	_ = is[fs.FS](games.Game{}.Words)
	_ = is[func(games.Language) games.Game](games.Game{}.Translate)
	_ = is[func(games.Game, int) games.Game](games.Game.Seating)
	_ = is[func(games.Game, games.Language) games.Game](games.Game.In)
	_ = is[func(games.Game, games.Setup, games.Seed) *games.Match](games.Game.Deal)
	_ = is[func(games.Game, int, games.Seat, games.Options) (games.Setup, error)](games.Game.Setup)
	_ = is[func(games.Game, games.Setup, games.Seed) games.Record](games.Game.Record)

	_ = is[func(games.Imaginer, *rand.Rand) games.State](games.Imaginer.Imagine)

	_ = is[func(games.Level, games.View, *rand.Rand) games.Move](games.Level.Choose)

	_ = is[games.State](games.Match{}.State)
	_ = is[games.Seed](games.Match{}.Seed)
	_ = is[int](games.Match{}.Step)
	_ = is[func(*games.Match) bool]((*games.Match).Over)
	_ = is[func(*games.Match, games.Moves) ([]json.RawMessage, error)]((*games.Match).Play)
	_ = is[func(*games.Match, games.Seat) *rand.Rand]((*games.Match).Whim)

	_ = is[string](games.Option{}.Name)
	_ = is[string](games.Option{}.About)
	_ = is[[]games.Value](games.Option{}.Values)
	_ = is[int](games.Option{}.Min)
	_ = is[int](games.Option{}.Max)
	_ = is[func(int) int](games.Option{}.Default)
	_ = is[string](games.Option{}.Label)

	_ = is[func(games.Options, string) int](games.Options.Int)

	_ = is[string](games.Page{}.Title)
	_ = is[games.Text](games.Page{}.Body)
	_ = is[*games.Picture](games.Page{}.Picture)

	_ = is[func(games.Phased) string](games.Phased.Phase)

	_ = is[func(games.Picker, games.Move) []int](games.Picker.Picks)

	_ = is[games.Text](games.Picture{}.Alt)
	_ = is[func([]string) image.Image](games.Picture{}.Draw)
	_ = is[bool](games.Picture{}.Complete)

	_ = is[int](games.Record{}.Format)
	_ = is[string](games.Record{}.Game)
	_ = is[int](games.Record{}.Players)
	_ = is[games.Seat](games.Record{}.First)
	_ = is[games.Options](games.Record{}.Options)
	_ = is[games.Seed](games.Record{}.Seed)
	_ = is[string](games.Record{}.SeedHash)
	_ = is[int](games.Record{}.Revision)
	_ = is[map[games.Seat]games.Level](games.Record{}.Computers)
	_ = is[[]games.Moves](games.Record{}.Steps)
	_ = is[[]json.RawMessage](games.Record{}.Events)
	_ = is[[]int](games.Record{}.Ranks)

	_ = is[int](games.Scene{}.Chapter)
	_ = is[games.Text](games.Scene{}.Story)
	_ = is[games.Text](games.Scene{}.Kept)
	_ = is[games.Text](games.Scene{}.Latest)
	_ = is[games.Text](games.Scene{}.Phase)
	_ = is[games.Text](games.Scene{}.Position)
	_ = is[games.Text](games.Scene{}.Secrets)
	_ = is[games.Text](games.Scene{}.Tip)
	_ = is[bool](games.Scene{}.Out)
	_ = is[[]games.Text](games.Scene{}.Scores)
	_ = is[*games.Picture](games.Scene{}.Picture)

	_ = is[func(games.Seat) string](games.Seat.String)
	_ = is[func(games.Seat) string](games.Seat.Symbol)
	_ = is[func(games.Seat, int) games.Seat](games.Seat.Next)

	_ = is[func(games.Seed) string](games.Seed.Hash)
	_ = is[func(games.Seed, string, int) *rand.Rand](games.Seed.Stream)
	_ = is[func(games.Seed, int) games.Seat](games.Seed.First)
	_ = is[func(games.Seed) ([]byte, error)](games.Seed.MarshalText)
	_ = is[func(*games.Seed, []byte) error]((*games.Seed).UnmarshalText)

	_ = is[int](games.Setup{}.Players)
	_ = is[games.Seat](games.Setup{}.First)
	_ = is[games.Options](games.Setup{}.Options)

	_ = is[func(games.Shelf, string) (games.Game, bool)](games.Shelf.Find)
	_ = is[func(games.Shelf) error](games.Shelf.Validate)

	_ = is[func(games.State, games.Moves, *rand.Rand) []games.Event](games.State.Apply)
	_ = is[func(games.State, games.Seat) bool](games.State.Forced)
	_ = is[func(games.State) []int](games.State.Ranks)
	_ = is[func(games.State) []games.Page](games.State.Recap)
	_ = is[func(games.State) bool](games.State.Secret)
	_ = is[func(games.State, games.Seat) games.View](games.State.View)
	_ = is[func(games.State) []games.Seat](games.State.Waiting)

	_ = is[games.Text](games.Step{}.Prompt)
	_ = is[[]games.Choice](games.Step{}.Choices)
	_ = is[[]games.Text](games.Step{}.Places)
	_ = is[bool](games.Step{}.Menu)
	_ = is[func(*games.Step, int) bool]((*games.Step).Offers)

	_ = is[func(games.Text, []string) string](games.Text.Fill)

	_ = is[string](games.Value{}.Name)
	_ = is[string](games.Value{}.About)
	_ = is[string](games.Value{}.Label)

	_ = is[func(games.View, games.Move) *games.Step](games.View.Ask)
	_ = is[func(games.View, games.Level, *rand.Rand) games.Move](games.View.Choose)
	_ = is[func(games.View, games.Move) games.Text](games.View.Describe)
	_ = is[func(games.View, *rand.Rand) (games.Move, games.Text)](games.View.Hint)
	_ = is[func(games.View) games.Scene](games.View.Scene)

	_ = is[func(games.State) int](games.ChapterOf)
	_ = is[func() []string](games.Examples)
	_ = is[func(games.View, games.Move) (*games.Step, bool)](games.Follow)
	_ = is[func(string, ...games.Text) games.Text](games.Join)
	_ = is[func(games.View, games.Move) bool](games.Legal)
	_ = is[func(...games.Text) games.Text](games.Lines)
	_ = is[func(games.View) games.Move](games.OnlyMove)
	_ = is[func(games.View, games.Move) []int](games.Picks)
	_ = is[func(int, func(games.Seat, games.Seat) int) []int](games.Rank)
	_ = is[func(string, ...any) games.Text](games.Say)

	_ = is[games.Level](games.Easy)
	_ = is[games.Language](games.English)
	_ = is[games.Seat](games.Everyone)
	_ = is[games.Level](games.Hard)
	_ = is[games.Seat](games.Hindsight)
	_ = is[int](games.MaxChoices)
	_ = is[int](games.MaxSeats)
	_ = is[games.Level](games.Normal)
	_ = is[games.Level](games.Random)
	_ = is[int](games.RecordFormat)
)

// The pieces of a picture.
var (
	_ = is[func(*draw.Canvas) image.Image]((*draw.Canvas).Image)
	_ = is[func(*draw.Canvas, string, string)]((*draw.Canvas).Heading)
	_ = is[func(*draw.Canvas, draw.Rect)]((*draw.Canvas).Panel)
	_ = is[func(*draw.Canvas, draw.Rect)]((*draw.Canvas).HighlightPanel)
	_ = is[func(*draw.Canvas, draw.Rect, draw.Color, string)]((*draw.Canvas).Card)
	_ = is[func(*draw.Canvas, draw.Rect)]((*draw.Canvas).FaceDown)
	_ = is[func(*draw.Canvas, draw.Rect, string)]((*draw.Canvas).Slot)
	_ = is[func(*draw.Canvas, draw.Rect)]((*draw.Canvas).Highlight)
	_ = is[func(*draw.Canvas, draw.Point, float64, string)]((*draw.Canvas).Coin)
	_ = is[func(*draw.Canvas, string, draw.Point, draw.Color, draw.Align) float64]((*draw.Canvas).Badge)
	_ = is[func(*draw.Canvas, draw.Rect, int, int, draw.Color)]((*draw.Canvas).Pips)
	_ = is[func(*draw.Canvas, draw.Point, float64, draw.Color)]((*draw.Canvas).Tick)
	_ = is[func(*draw.Canvas, draw.Point, float64, draw.Color)]((*draw.Canvas).Cross)
	_ = is[func(*draw.Canvas, games.Seat, draw.Point, float64)]((*draw.Canvas).Symbol)
	_ = is[func(*draw.Canvas, draw.Color, games.Seat, draw.Point, float64)]((*draw.Canvas).SymbolIn)
	_ = is[func(*draw.Canvas, games.Seat, string, draw.Rect, draw.Style) float64]((*draw.Canvas).Tag)
	_ = is[func(*draw.Canvas, games.Seat, string, draw.Rect, draw.Style) float64]((*draw.Canvas).OwnTag)
	_ = is[func(*draw.Canvas, string, draw.Rect, draw.Style) float64]((*draw.Canvas).Name)
	_ = is[func(*draw.Canvas, draw.Rect, float64, draw.Color)]((*draw.Canvas).Box)
	_ = is[func(*draw.Canvas, draw.Rect, float64, float64, draw.Color)]((*draw.Canvas).Frame)
	_ = is[func(*draw.Canvas, draw.Point, float64, draw.Color)]((*draw.Canvas).Circle)
	_ = is[func(*draw.Canvas, draw.Color, ...draw.Point)]((*draw.Canvas).Polygon)
	_ = is[func(*draw.Canvas, draw.Color, float64, ...draw.Point)]((*draw.Canvas).Line)
	_ = is[func(*draw.Canvas, draw.Color, float64, ...draw.Point)]((*draw.Canvas).Arrow)
	_ = is[func(*draw.Canvas, string, draw.Point, draw.Style) float64]((*draw.Canvas).Text)
	_ = is[func(*draw.Canvas, string, draw.Rect, draw.Style) float64]((*draw.Canvas).Fit)

	_ = is[func(draw.Font, draw.Color) draw.Style](draw.Font.In)
	_ = is[func(draw.Font, string) float64](draw.Font.Width)

	_ = is[float64](draw.Point{}.X)
	_ = is[float64](draw.Point{}.Y)
	_ = is[func(draw.Point, float64, float64) draw.Point](draw.Point.Add)

	_ = is[float64](draw.Rect{}.X)
	_ = is[float64](draw.Rect{}.Y)
	_ = is[float64](draw.Rect{}.W)
	_ = is[float64](draw.Rect{}.H)
	_ = is[func(draw.Rect, float64, float64) draw.Point](draw.Rect.At)
	_ = is[func(draw.Rect) draw.Point](draw.Rect.Center)
	_ = is[func(draw.Rect) float64](draw.Rect.Right)
	_ = is[func(draw.Rect) float64](draw.Rect.Bottom)
	_ = is[func(draw.Rect, float64, float64) draw.Rect](draw.Rect.Add)
	_ = is[func(draw.Rect, float64) draw.Rect](draw.Rect.Inset)
	_ = is[func(draw.Rect, int, float64) []draw.Rect](draw.Rect.Columns)
	_ = is[func(draw.Rect, int, float64) []draw.Rect](draw.Rect.Rows)
	_ = is[func(draw.Rect, int, int, float64) []draw.Rect](draw.Rect.Grid)
	_ = is[func(draw.Rect, int, float64, float64, float64) []draw.Rect](draw.Rect.Spread)

	_ = is[draw.Font](draw.Style{}.Font)
	_ = is[draw.Color](draw.Style{}.Color)
	_ = is[draw.Align](draw.Style{}.Align)
	_ = is[func(draw.Style) draw.Style](draw.Style.Centered)
	_ = is[func(draw.Style) draw.Style](draw.Style.Righted)

	_ = is[func(float64, float64, float64, float64) draw.Rect](draw.Area)
	_ = is[func(draw.Point, float64, float64) draw.Rect](draw.Around)
	_ = is[func(float64, float64) draw.Rect](draw.Band)
	_ = is[func(float64) *draw.Canvas](draw.New)
	_ = is[func(float64, float64) draw.Point](draw.Pt)
	_ = is[func(games.Seat) draw.Color](draw.SeatColor)

	_ = is[draw.Color](draw.Back)
	_ = is[draw.Color](draw.Blue)
	_ = is[draw.Font](draw.Body)
	_ = is[draw.Font](draw.Bold)
	_ = is[draw.Align](draw.Center)
	_ = is[draw.Color](draw.Chalk)
	_ = is[draw.Color](draw.Edge)
	_ = is[draw.Color](draw.Faded)
	_ = is[draw.Color](draw.Gold)
	_ = is[draw.Color](draw.Green)
	_ = is[int](draw.HeadingHeight)
	_ = is[draw.Font](draw.Huge)
	_ = is[draw.Color](draw.Ink)
	_ = is[draw.Font](draw.Large)
	_ = is[draw.Align](draw.Left)
	_ = is[int](draw.Legible)
	_ = is[int](draw.Margin)
	_ = is[draw.Color](draw.Muted)
	_ = is[draw.Color](draw.Panel)
	_ = is[draw.Color](draw.Paper)
	_ = is[draw.Color](draw.Red)
	_ = is[draw.Align](draw.Right)
	_ = is[draw.Color](draw.Shadow)
	_ = is[draw.Font](draw.Small)
	_ = is[draw.Font](draw.SmallBold)
	_ = is[draw.Color](draw.Table)
	_ = is[draw.Font](draw.Title)
	_ = is[int](draw.Width)
)
