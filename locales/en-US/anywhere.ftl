ask-which-game-here = You have several games here. Which one do you mean?
refused-channel-full = { $name } already has { $count } games in this channel, which is the most.
challenge-unseen = Only you can see my answers here, since this server does not let you use outside apps. So nobody could accept a challenge, but you can still play.
button-install = Add to your account, to play in any chat
button-ask-forget = Forget me
