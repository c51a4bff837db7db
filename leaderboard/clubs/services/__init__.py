"""What can be done to clubs. Each public function that writes is one transaction."""
