brain: 1
knowledge: {starter: false}
