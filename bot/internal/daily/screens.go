package daily

import (
	"context"
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store/model"
)

const (
	// DailyRows is how many of a day's results its post has room for.
	DailyRows = 8
	// QuietPosts is how many daily posts in a row go unanswered before they rest.
	QuietPosts = 3
)

// The daily challenge's refusals.
const (
	ErrTried      table.Refusal = "refusal.tried"
	ErrJustShared table.Refusal = "refusal.just_shared"
)

// PostsOff confirms that a server's daily post is off.
const PostsOff screen.Phrase = "daily.posts_off"

func dailyTitle(r screen.Reader, game games.Game, day Day) games.Text {
	return r.Say("daily.title", r.Game(game), words.Arg("date", day.Start().Format(time.DateOnly)))
}

// streakAt is what finishing a try has made of its player's streak.
func (b *feature) streakAt(r screen.Reader, h *table.Heading) games.Text {
	t, err := readTry(context.Background(), b.Store.Queries, h.Players[0].User, dayAt(h))
	return screen.When(err == nil, r.Say("daily.streak", words.N(t.streak)))
}

// tableBefore is that of the last try that a try's player finished before it; zero if there is none, or it cannot be read.
func (b *feature) tableBefore(h *table.Heading) model.TableID {
	ctx := context.Background()
	last, _ := lastFinished(ctx, b.Store.Queries, h.Players[0].User, dayAt(h))
	id, _ := b.Store.DealtBy(ctx, last.dealer)
	return id
}

func resultOf(r screen.Reader, board *table.Board) games.DailyResult {
	return board.Game.In(r.Language).Daily.Result(board.Final)
}

// endingScreen is a try that is over: its result, or else that it has none.
func (b *feature) endingScreen(r screen.Reader, board *table.Board, at screen.Setting) screen.Screen {
	h, today := &board.Heading, screen.Styled(discord.Primary, r.Button("button.daily", playButton{}))
	next := screen.When(h.Embargoed, screen.Small(r.Say("daily.next", screen.By(h.Terms.Until))))
	if board.Final == nil {
		s, _ := r.About(h, at, "", games.Lines(r.Say("daily.unfinished"), next))
		if !h.Embargoed {
			s.AddButtons(today)
		}
		return s
	}
	result := resultOf(r, board).Page
	s, c := r.About(h, at, screen.Private, games.Lines(screen.Bold(games.Text(result.Title)), result.Body, b.streakAt(r, h), next))
	s.Picture = r.Picture(c, result.Picture)
	row := []discord.Button{screen.Styled(discord.Success, r.Button("button.share", shareButton{Table: h.ID}))}
	if !h.Embargoed {
		row = append(row, r.Button("button.recap", route.Recap{Table: h.ID}), today)
	} else if previous := b.tableBefore(h); previous != 0 {
		row = append(row, r.Button("button.last_recap", route.Recap{Table: previous}))
	}
	s.AddButtons(append(row, r.Button("button.details", route.Details{Table: h.ID}))...)
	return s
}

// sharedResult tells a channel how someone's finished try went, and nothing of its deal.
func (b *feature) sharedResult(r screen.Reader, board *table.Board, name string) screen.Screen {
	s := screen.Plain(games.Lines(
		screen.Small(title(r, &board.Heading)),
		r.Say("daily.shared", words.Arg("name", r.Name(name))),
		resultOf(r, board).Share,
		b.streakAt(r, &board.Heading)))
	s.AddButtons(screen.Styled(discord.Primary, r.Button("button.daily", playButton{})))
	return s
}

// Morning is what a server's post of a day has to tell.
type Morning struct {
	Game   games.Game
	Day    Day
	Scores []score // of the day before
	Streak int
	Last   bool // no other follows until someone plays
}

// PostButton is the button that tells the post of a day from every other message.
func PostButton(day Day) route.Button { return playButton{Day: []Day{day}} }

// postScreen gives yesterday's results, and a way to today's challenge. It pings nobody.
func postScreen(r screen.Reader, m Morning) screen.Screen {
	results := scoreLines(r, m)
	s := screen.Page(dailyTitle(r, m.Game, m.Day), games.Lines(results, screen.When(m.Streak > 0, r.Say("daily.group_streak", words.N(m.Streak)))),
		games.Lines(m.Game.In(r.Language).Daily.Goal, screen.Small(r.Say("daily.invitation")),
			screen.When(m.Last, screen.Small(r.Say("daily.resting")))))
	s.AddButtons(screen.Styled(discord.Primary, r.Button("button.daily", PostButton(m.Day))))
	return s
}

func scoreLines(r screen.Reader, m Morning) games.Text {
	if len(m.Scores) == 0 {
		return ""
	}
	names := r.Names(screen.Each(m.Scores, func(s score) string { return s.name }), screen.ListedName)
	lines := []games.Text{r.Say("daily.yesterday")}
	for i, s := range m.Scores {
		row := r.Say("daily.row", words.Arg("place", s.place), words.Arg("name", names.Marked(i)), words.Arg("score", s.score))
		lines = append(lines, games.Join(" ", row, s.marks))
	}
	best, more := m.Scores[0], m.Scores[0].of-len(m.Scores)
	return games.Lines(games.Lines(lines...), screen.Small(games.Lines(
		screen.Dotted(screen.When(more > 0, r.More(more)), r.Say("daily.par", words.Arg("score", best.par))),
		screen.When(best.marks != "", m.Game.In(r.Language).Daily.Legend))))
}

// postsAreOn confirms where a server's daily post is made. next is zero if today's is on its way.
func postsAreOn(r screen.Reader, in model.ChannelID, next time.Time) screen.Screen {
	return screen.Plain(screen.Paragraphs(r.Say("daily.posts_on", words.Arg("channel", screen.Channel(in))),
		screen.When(!next.IsZero(), r.Say("daily.next_post", screen.By(next))), screen.Small(r.Say("daily.posts_rest", words.N(QuietPosts)))))
}
