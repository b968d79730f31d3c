package core

import "sync"

// LongestQueue is how many may be in a Queue. The last must be served before their interaction's token expires.
const LongestQueue = 20

// Queue runs long jobs of one kind, such as exports, one at a time. That bounds their memory and their share of
// the machine.
type Queue[Asker comparable] struct {
	Twice error // is returned to an asker who is in the queue already
	Full  error // is returned when the queue is full

	working sync.Mutex // is held by the job that is running. At shutdown each fails at once, so nobody waits long

	mu      sync.Mutex
	waiting map[Asker]bool
}

// Do gives the asker a place, calls placed, waits for their turn, and then does their job.
func (q *Queue[Asker]) Do(asker Asker, placed func(), job func() error) error {
	if err := q.join(asker); err != nil {
		return err
	}
	defer q.leave(asker)
	placed()
	q.working.Lock()
	defer q.working.Unlock()
	return job()
}

func (q *Queue[Asker]) join(asker Asker) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.waiting[asker]:
		return q.Twice
	case len(q.waiting) >= LongestQueue:
		return q.Full
	case q.waiting == nil:
		q.waiting = map[Asker]bool{}
	}
	q.waiting[asker] = true
	return nil
}

func (q *Queue[Asker]) leave(asker Asker) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.waiting, asker)
}
