"""What people do that reaches beyond one table, each as one function."""
