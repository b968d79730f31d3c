package daily

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"facedown/bot/internal/courier"
	"facedown/bot/internal/route"
	"facedown/games"
	"facedown/store"
	"facedown/store/model"
)

const postKind = "daily"

// postIn has a server's daily post made in a place, or nowhere. It gives the day of the next one.
func (b *feature) postIn(ctx context.Context, guild model.GuildID, place postPlace) (Day, error) {
	var g group
	err := b.Store.Update(ctx, func(tx *store.Tx) (err error) {
		setPostPlace(tx, guild, place, b.today())
		tx.AfterCommit(b.days.WakeNow)
		g, err = readGroup(ctx, tx.Queries, guild, b.today())
		return err
	})
	return g.Due, err
}

// sendPosts asks for today's post in each server that is owed one. Asking again while it is on its way does nothing.
func (b *feature) sendPosts(ctx context.Context, today Day) error {
	return b.Store.Update(ctx, func(tx *store.Tx) error {
		due, err := postsDue(ctx, tx.Queries, today) // in here, or one that has just been made would be asked for anew
		for _, post := range due {
			post.Key, post.Background = model.MessageKey{Kind: postKind, ID: fmt.Sprint(int(today), "/", post.Channel)}, true
			tx.ShowMessage(post)
			tx.FinishMessage(post.Key)
		}
		return err
	})
}

func dayOfPost(post model.Message) (day Day) {
	_, _ = fmt.Sscanf(post.Key.ID, "%d/", &day) // sendPosts wrote it
	return day
}

// wordPost gives yesterday's results. A day that was missed gets no post.
func (b *feature) wordPost(ctx context.Context, post model.Message, _ courier.Style) (courier.Worded, error) {
	db, day := b.Store, dayOfPost(post)
	group, groupErr := readGroup(ctx, db.Queries, post.Guild, day)
	allowed, allowedErr := db.AllowedChannels(ctx, post.Guild)
	defaults, defaultsErr := db.Defaults(ctx, post.Guild)
	scores, scoresErr := readScores(ctx, db.Queries, post.Guild, day-1, DailyRows)
	if err := cmp.Or(groupErr, allowedErr, defaultsErr, scoresErr); err != nil {
		return courier.Worded{}, err
	}
	barred := len(allowed) > 0 && !slices.Contains(allowed, group.Channel) && !slices.Contains(allowed, group.Parent)
	if barred || day != b.today() || group.Channel != post.Channel {
		return courier.Worded{}, courier.ErrUnwanted
	}
	reader := b.Reader.In(games.Language(cmp.Or(defaults.Language, group.Language)))
	return courier.Worded{
		Screen: postScreen(reader, Morning{
			Game: b.game, Day: day, Scores: scores, Streak: streakBefore(group, day),
			Last: group.Played < day-1 && group.Quiet+1 >= QuietPosts,
		}),
		Owns: func(buttonID string) bool { return buttonID == route.ID(PostButton(day)) },
	}, nil
}

// streakBefore is a server's streak as a day began. Someone may have played since.
func streakBefore(group group, day Day) int {
	switch group.Played {
	case day:
		return group.Streak - 1
	case group.Before:
		return group.Streak
	}
	return 0
}

// postDone is done with a day's post, whether or not it was made. One whose channel is gone turns the posts off.
func postDone(ctx context.Context, tx *store.Tx, post model.Message, fate courier.Fate) error {
	day := dayOfPost(post)
	group, err := readGroup(ctx, tx.Queries, post.Guild, day)
	switch {
	case fate != courier.Delivered && (group.Channel != post.Channel || group.Due > day): // another post has taken its place
	case fate == courier.ChannelGone:
		setPostPlace(tx, post.Guild, postPlace{}, day)
	default:
		settlePost(tx, post.Guild, day, fate == courier.Delivered, fate != courier.Delivered || group.Played < day-1)
	}
	return err
}
