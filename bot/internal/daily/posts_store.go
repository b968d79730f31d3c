package daily

import (
	"context"

	"facedown/store"
	"facedown/store/model"
)

// postPlace is where a server has its daily post. The zero value is nowhere.
type postPlace struct {
	Channel  model.ChannelID
	Parent   model.ChannelID // if that is a thread
	Language string          // unless the server has chosen one
}

// group is how a server stands with the daily challenge on some day.
type group struct {
	postPlace
	Played Day // the last day that someone finished there
	Streak int // the days in a row up to that one
	Before Day // the last day with a challenge, before the one asked about

	Due   Day // from when its next post is; zero while its posts are off or resting
	Quiet int // posts in a row that brought nobody to play
}

func readGroup(ctx context.Context, q store.Queries, guild model.GuildID, day Day) (group, error) {
	return store.OrZero(store.One(ctx, q, func(g *group) []any {
		return []any{&g.Channel, &g.Parent, &g.Language, &g.Played, &g.Streak, &g.Before, &g.Due, &g.Quiet}
	}, `SELECT channel, parent, language, played, streak, `+dayBefore+`, coalesce(due, 0), quiet
		FROM daily_groups WHERE guild = ?1`, guild, day))
}

// setPostPlace moves a server's daily post, or turns it off. The next one is today's, unless that has been made.
func setPostPlace(tx *store.Tx, guild model.GuildID, place postPlace, today Day) {
	addGroup(tx, guild)
	tx.Exec(`UPDATE daily_groups SET channel = ?2, parent = ?3, language = ?4, quiet = 0,
		due = iif(?2 = '', NULL, max(?5, posted + 1)) WHERE guild = ?1`, guild, place.Channel, place.Parent, place.Language, today)
}

// postsDue lists the places that are owed a daily post, in the servers that still have the bot.
func postsDue(ctx context.Context, q store.Queries, today Day) ([]model.Message, error) {
	return store.List(ctx, q, func(post *model.Message) []any { return []any{&post.Guild, &post.Channel} },
		`SELECT guild, channel FROM daily_groups CROSS JOIN guilds ON id = guild WHERE due <= ? AND removed IS NULL`, today)
}

// undoFuture puts right what a clock that was far ahead, for long enough to be believed, has left in the servers' rows.
func undoFuture(tx *store.Tx, today Day) {
	tx.Exec(`UPDATE daily_groups SET posted = min(posted, ?1), played = min(played, ?1), due = min(due, ?1 + 1)
		WHERE posted > ?1 OR played > ?1`, today)
}

// settlePost is done with a server's post of a day, whether or not it was made. A quiet one
// had nobody's result to show, or was not seen; after QuietPosts of those in a row, no other is due.
func settlePost(tx *store.Tx, guild model.GuildID, day Day, made, quiet bool) {
	tx.Exec(`UPDATE daily_groups SET posted = iif(?3, ?2, posted), quiet = iif(?4 AND played < ?2, quiet + 1, 0),
		due = iif(channel = '' OR ?4 AND played < ?2 AND quiet + 1 >= ?5, NULL, ?2 + 1) WHERE guild = ?1`, guild, day, made, quiet, QuietPosts)
}
