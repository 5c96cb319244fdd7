"""What people do, each as whole transactions. `Hosting` hands these to the cogs."""
