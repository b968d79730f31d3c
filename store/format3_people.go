package store

import (
	"cmp"
	"slices"

	"facedown/store/model"
)

// placeSeats stores each seat's place in a game that was finished in format 1, which kept places only in the
// results. Someone who left is last, unless they have been forgotten: format 1 did not keep whether those had
// played to the end.
func placeSeats(old *oldTable, ranksOf func(game string, state []byte) []int) {
	if old.Status != "finished" || len(old.seats) == 0 || old.seats[0]["place"] != nil || ranksOf == nil {
		return
	}
	ranks := ranksOf(old.Game, old.State)
	for i, seat := range old.seats[:min(len(ranks), len(old.seats))] {
		set(seat, "place", ranks[i])
		if seat["user"] != nil && seat["presence"] != nil {
			set(seat, "place", len(old.seats)+1)
		}
	}
}

// moveOutPeople takes every id, name, preference and rating out of a sitting, and into their rows.
func moveOutPeople(tx *Tx, old *oldTable) {
	daily := take[object](old.terms, "daily")
	if daily != nil {
		old.terms["until"] = daily["until"]
		tx.Exec(`UPDATE tables SET live = false WHERE id = ?`, old.ID)
	}
	delete(old.terms, "night")

	var owner model.UserID
	for i, seat := range old.seats {
		if get[bool](seat, "computer") {
			continue
		}
		user := moveOutPerson(tx, old, seat)
		owner = cmp.Or(owner, user)
		seated := old.Open && daily == nil && !slices.Contains([]string{"left", "invited"}, get[string](seat, "presence"))
		tx.Exec(`UPDATE people SET seat = ?, seated = ? WHERE table_id = ? AND user = ?`, i, seated, old.ID, user)
		rated := take[object](seat, "rated")
		if rated != nil {
			tx.Exec(`UPDATE results SET rated_from = ?, rated_to = ? WHERE table_id = ? AND user = ?`,
				get[int](rated, "before"), get[int](rated, "after"), old.ID, user)
		}
	}
	first := take[object](old.terms, "first")
	if first != nil {
		tx.Exec(`UPDATE people SET first = true WHERE table_id = ? AND user = ?`, old.ID, moveOutPerson(tx, old, first))
	}
	for _, bystander := range take[[]object](old.terms, "bystanders") {
		tx.Exec(`UPDATE people SET wins = ?, freed = ? WHERE table_id = ? AND user = ?`,
			get[int](bystander, "wins"), get[bool](bystander, "freed"), old.ID, get[string](bystander, "user"))
	}

	switch kind := get[string](get[object](old.outbox, "venue"), "kind"); {
	case kind != "dm" && kind != "ephemeral":
	case owner == "": // they were forgotten, but for the id of their DM
		tx.Exec(`DELETE FROM tables WHERE id = ?`, old.ID)
	default:
		tx.Exec(`UPDATE tables SET owner = (SELECT id FROM users WHERE id = ?) WHERE id = ?`, owner, old.ID)
	}
}

// moveOutPerson moves one person's name to the table names, and returns their id. A name from a server's finished
// table replaces no other, since it was not kept up to date.
func moveOutPerson(tx *Tx, old *oldTable, person object) model.UserID {
	user, name := take[model.UserID](person, "user"), take[string](person, "name")
	for _, preference := range []string{"no_dms", "no_reminders", "words", "language", "locale"} {
		delete(person, preference)
	}
	tx.Exec(`INSERT INTO names SELECT id, ?1, ?2 FROM users WHERE id = ?3 ON CONFLICT DO UPDATE SET name = ?2 WHERE ?4`,
		PlaceOf(old.Guild, old.Channel), name, user, old.Open || old.Guild == "")
	return user
}
