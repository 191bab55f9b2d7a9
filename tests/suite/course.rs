//! `/learn`

use crate::support::*;

/// Asks for each move and plays it, until the exercise is passed.
async fn pass(user: User<'_>, mut exercise: Message) -> Message {
    if labels(&exercise).contains(&"Take Black".into()) {
        let verdict = user.press_until(&exercise, "Take Black", "opinion").await;
        if verdict.text().contains('✅') {
            return verdict;
        }
        return user.press_until(&user.press_until(&verdict, "Try again", "Swap2").await, "Take White", "✅").await;
    }
    while !exercise.text().contains('✅') {
        let hinted = user.press_until(&exercise, "💡", "💡 Try ").await;
        let point = hinted.text().split_once("💡 Try ").unwrap().1.split_once('.').unwrap().0.to_owned();
        exercise = user.press_until(&hinted, &point, "Step ").await;
        assert!(!exercise.text().contains('❌'), "{}", exercise.text());
    }
    exercise
}

#[tokio::test(flavor = "multi_thread")]
async fn a_first_help_leads_through_the_whole_course_whose_progress_outlives_a_kill() {
    let mut rig = Rig::with("[limits]\nperson_per_minute = 6000").await;
    let help = rig.user(ONE).say("/help").await.private();
    let learn = rig.user(ONE).press_until(&help, "Learn", "New to the game?").await;
    let first = rig.user(ONE).press_until(&learn, "Learn to play", "Step 1 of 10: Make five** ▱▱▱").await;
    pass(rig.user(ONE), first).await;
    rig.stop().await;
    rig.start_binary().await;

    let user = rig.user(ONE);
    let mut passed = pass(user, user.say_until("/learn", "Make five** ▰▱▱").await).await;
    for _ in 2..30 {
        passed = pass(user, user.press_until(&passed, "Next", "Step ").await).await;
    }
    says(&passed, "finished the course");
    user.press_until(&user.say_until("/learn", "finished the course").await, "Solve a puzzle", "Puzzle").await;
    user.press(&user.say("/forget").await.private(), "Erase my data").await;
    user.say_until("/learn", "Make five** ▱▱▱").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_wrong_move_is_shown_its_punishment_and_the_position_comes_back_turned() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    let first = user.say_until("/learn", "Step 1").await;
    let missed = user.tap_until(&first, "c3", "❌ C3 does not make five.").await;
    says(&missed, "Five of your stones");
    let fouls = user.act_until(picking(&first, "Go to another step", "8. "), "Step 8").await;
    says(&user.tap_until(&fouls, "c3", "Black may play C3.").await, "H8 would be a double three");
    let mut exercise = user.act_until(picking(&first, "Go to another step", "3. "), "Step 3").await;
    let mut positions = Vec::new();
    for _ in 0..12 {
        positions.push(position_of(&exercise));
        let punished = user.tap_until(&exercise, "c3", "❌ After C3, White plays").await;
        says(&punished, "a four with two ways to five");
        exercise = user.press_until(&punished, "Try again", "Stop a three** ▱▱▱").await;
        if positions.iter().any(|position| *position != positions[0]) {
            return;
        }
    }
    panic!("it was never turned");
}

#[tokio::test(flavor = "multi_thread")]
async fn the_first_steps_answer_a_wrong_tap_in_words_that_they_have_taught() {
    let rig = Rig::with("[limits]\nperson_per_minute = 6000").await;
    let user = rig.user(ONE);
    let mut exercise = user.say_until("/learn", "Step 1").await;
    for step in ["Step 1", "Step 2"] {
        for _ in 0..3 {
            let missed = user.say_until("/play a1", "❌").await;
            says(&missed, step);
            assert!(!["three", "force", "open"].iter().any(|word| missed.text().contains(word)), "{}", missed.text());
            let passed = pass(user, user.press_until(&missed, "Try again", step).await).await;
            exercise = user.press_until(&passed, "Next", "Step ").await;
        }
    }
    says(&exercise, "Step 3");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_typed_move_goes_to_the_exercise_or_the_puzzle_that_was_opened_last() {
    let rig = Rig::new().await;
    let user = rig.user(ONE);
    user.say_until("/learn", "Step 1").await;
    user.say_until("/puzzle", "Puzzle").await;
    assert!(user.say_until("/play a1", "Puzzle").await.private_to.is_some());
    user.say_until("/learn", "Step 1").await;
    user.say("/play 99").await.refused("not a point");
    assert!(user.say_until("/play a1", "A1 does not make five").await.private_to.is_some());
}
