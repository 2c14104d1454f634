"""What differs between disks and between systems."""
