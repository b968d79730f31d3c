package store

import (
	"fmt"
	"path/filepath"
	"testing"

	"facedown/store/model"
)

const someDay Day = 20_000

// finish has a person play a day's challenge to its end in server 1.
func finish(user model.UserID, day Day, score int) []Write {
	return []Write{BeginTry(user, []byte(user), Try{Day: day, Streak: 1}), PlayTryIn("1", user, "Name", day), FinishTry(user, day, score, 0)}
}

func TestAServersDailiesGoWithItAndItsPeoplesStay(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	succeed(t, s.Commit(ctx, finish("2", someDay, 5)...), s.Commit(ctx, SetPostPlace("1", PostPlace{Channel: "3"}, someDay)))
	expect(t, "posts due", len(must(s.PostsDue(ctx, someDay))), 1)
	succeed(t, s.NoteRemoved(ctx, "1", evening))
	expect(t, "posts due once it has removed the bot", len(must(s.PostsDue(ctx, someDay))), 0)
	succeed(t, s.EraseRemoved(ctx, evening))
	expectValue(t, s.file.read, `SELECT (SELECT count(*) FROM daily_groups) + (SELECT count(*) FROM daily_players)`, "0")
	expect(t, "the try is finished", must(s.Try(ctx, "2", someDay)).Finished, true)
}

func TestAServersStreakCountsEachDayOnce(t *testing.T) {
	s, ctx := emptyStore(t), t.Context()
	for i, step := range []struct{ day, streak int }{{0, 1}, {0, 1}, {1, 2}, {1, 2}, {0, 2}, {3, 1}} {
		succeed(t, s.Commit(ctx, finish(model.UserID(fmt.Sprint(i)), someDay+Day(step.day), 5)...))
		expect(t, fmt.Sprint("the streak after try ", i), must(s.DailyGroup(ctx, "1")).Streak, step.streak)
	}
}

// BenchmarkDailies asks all that a try, a post and a round ask of the database, with ten times the tries
// stored: a month of them, by people in servers of twenty.
func BenchmarkDailies(b *testing.B) {
	for _, people := range []int{1000, 10_000} {
		ctx := b.Context()
		s := must(Open(ctx, filepath.Join(b.TempDir(), "facedown.db")))
		b.Cleanup(func() { _ = s.Close() })
		err := s.Commit(ctx,
			statement(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < 30 * ?1)
				INSERT INTO dailies SELECT i / 30, ?2 - i % 30, '', 1, i, 0 FROM n`, people, someDay),
			statement(`INSERT INTO guilds (id) SELECT DISTINCT user / 20 FROM dailies`),
			statement(`INSERT INTO daily_groups (guild, channel, due) SELECT id, '3', ? + 1 FROM guilds`, someDay),
			statement(`INSERT INTO daily_players SELECT user / 20, day, user, 'Name' FROM dailies`),
			statement(`INSERT INTO daily_marks SELECT day, cast(user AS BLOB) FROM dailies WHERE day = ?`, someDay))
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(30*people), func(b *testing.B) {
			for b.Loop() {
				must(s.LastFinishedTry(ctx, "25", someDay))
				must(s.Try(ctx, "25", someDay))
				must(s.DailyScores(ctx, "1", someDay-1, 8))
				must(s.PostsDue(ctx, someDay))
				must(s.EraseDailies(ctx, someDay, someDay-30))
				if err := s.Commit(ctx, finish("25", someDay, 5)...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
