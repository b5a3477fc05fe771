"""The self-audit and the self-model, and the guards on all that an agent learns."""
