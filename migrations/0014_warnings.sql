-- Earlier formats did not store whether an idle game's warning reached anyone, so it is sent again.
UPDATE due SET job = 'warn' WHERE job = 'abandon';
