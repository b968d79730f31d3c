package config

import "golang.org/x/sys/windows"

// restrictToOwner replaces the permissions that a file has from its folder,
// since Windows ignores a file's mode.
func restrictToOwner(path string) error {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	// Inherit nothing (P), and allow (A) full access (FA) to this user.
	descriptor, err := windows.SecurityDescriptorFromString("D:P(A;;FA;;;" + user.User.Sid.String() + ")")
	if err != nil {
		return err
	}
	permissions, _, err := descriptor.DACL()
	if err != nil {
		return err
	}
	const replace = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
	return windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, replace, nil, nil, permissions, nil)
}
