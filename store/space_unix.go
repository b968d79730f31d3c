//go:build unix

package store

import "syscall"

// freeSpace is how many more bytes this user may write in a folder.
func freeSpace(folder string) (int64, error) {
	var volume syscall.Statfs_t
	err := syscall.Statfs(folder, &volume)
	return int64(volume.Bavail * uint64(volume.Bsize)), err
}
