"""The sea: connected, and without a 2x2 block. Every kind but Nurimeizu has one."""
