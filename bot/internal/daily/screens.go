package daily

import (
	"time"

	"facedown/bot/internal/discord"
	"facedown/bot/internal/route"
	"facedown/bot/internal/screen"
	"facedown/bot/internal/table"
	"facedown/games"
	"facedown/games/words"
	"facedown/store"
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

func dailyTitle(r screen.Reader, game games.Game, day store.Day) games.Text {
	return r.Say("daily.title", r.Game(game), words.Arg("date", day.Start().Format(time.DateOnly)))
}

// dailyEnding is a try that is over: its result, or else that it has none.
func dailyEnding(r screen.Reader, b *table.Board, at screen.Setting) screen.Screen {
	terms, today := b.Terms.Daily, screen.Styled(discord.Primary, r.Button("button.daily", playButton{}))
	next := screen.When(b.Embargoed, screen.Small(r.Say("daily.next", screen.By(terms.Until))))
	if b.Verdict == nil {
		s, _ := r.About(&b.Heading, at, "", games.Lines(r.Say("daily.unfinished"), next))
		if !b.Embargoed {
			s.AddButtons(today)
		}
		return s
	}
	result := b.Verdict(r.Language).Page
	s, c := r.About(&b.Heading, at, screen.Private, games.Lines(screen.Bold(games.Text(result.Title)), result.Body, r.Say("daily.streak", words.N(terms.Streak)), next))
	s.Picture = r.Picture(c, result.Picture)
	row := []discord.Button{screen.Styled(discord.Success, r.Button("button.share", shareButton{Table: b.ID}))}
	switch {
	case !b.Embargoed:
		row = append(row, r.Button("button.recap", route.Recap{Table: b.ID}), today)
	case terms.Previous != 0:
		row = append(row, r.Button("button.last_recap", route.Recap{Table: terms.Previous}))
	}
	s.AddButtons(row...)
	return s
}

// sharedResult tells a channel how someone's finished try went, and nothing of its deal.
func sharedResult(r screen.Reader, b *table.Board, name string) screen.Screen {
	s := screen.Plain(games.Lines(screen.Small(dailyTitle(r, b.Game, b.Terms.Daily.Day())),
		r.Say("daily.shared", words.Arg("name", r.Name(name))), b.Verdict(r.Language).Share, r.Say("daily.streak", words.N(b.Terms.Daily.Streak))))
	s.AddButtons(screen.Styled(discord.Primary, r.Button("button.daily", playButton{})))
	return s
}

// Morning is what a server's post of a day has to tell.
type Morning struct {
	Game   games.Game
	Day    store.Day
	Scores []store.DailyScore // of the day before
	Streak int
	Last   bool // no other follows until someone plays
}

// PostButton is the button that tells the post of a day from every other message.
func PostButton(day store.Day) route.Button { return playButton{Day: []store.Day{day}} }

// postScreen gives yesterday's results, and a way to today's challenge. It pings nobody.
func postScreen(r screen.Reader, m Morning) screen.Screen {
	var results games.Text
	if len(m.Scores) > 0 {
		more := m.Scores[0].Of - len(m.Scores)
		results = games.Lines(r.Say("daily.yesterday"), games.Lines(screen.Each(m.Scores, func(s store.DailyScore) games.Text {
			return r.Say("daily.row", words.Arg("place", s.Place), words.Arg("name", r.Name(s.Name)), words.Arg("score", s.Score))
		})...), screen.Small(screen.Dotted(screen.When(more > 0, r.More(more)), r.Say("daily.par", words.Arg("score", m.Scores[0].Par)))))
	}
	s := screen.Page(dailyTitle(r, m.Game, m.Day), games.Lines(results, screen.When(m.Streak > 0, r.Say("daily.group_streak", words.N(m.Streak)))),
		games.Lines(m.Game.In(r.Language).Daily.Goal, screen.Small(r.Say("daily.invitation")), screen.When(m.Last, screen.Small(r.Say("daily.resting")))))
	s.AddButtons(screen.Styled(discord.Primary, r.Button("button.daily", PostButton(m.Day))))
	return s
}

// postsAreOn confirms where a server's daily post is made. next is zero if today's is on its way.
func postsAreOn(r screen.Reader, in model.ChannelID, next time.Time) screen.Screen {
	return screen.Plain(screen.Paragraphs(r.Say("daily.posts_on", words.Arg("channel", screen.Channel(in))),
		screen.When(!next.IsZero(), r.Say("daily.next_post", screen.By(next))), screen.Small(r.Say("daily.posts_rest", words.N(QuietPosts)))))
}
