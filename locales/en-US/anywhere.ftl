ask-which-game-here = You have several games here. Which one do you mean?
refused-channel-full = { $name } already has { $count } games in this channel, which is the most.
