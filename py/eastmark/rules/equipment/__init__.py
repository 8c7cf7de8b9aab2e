"""Coins, wares and what characters carry."""
