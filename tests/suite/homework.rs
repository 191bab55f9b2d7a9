//! Homework: setting it, trying it, and what its teacher sees.

use gomoku::internal::sandbox::PLAYERS;
use serde_json::json;

use crate::support::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_coach_sets_a_position_up_on_the_page_and_sees_three_pupils_answers() {
    let mut rig = Rig::with(WEB).await;
    let coach = rig.user(ONE);
    let empty = coach.press_until(&coach.say("/studies").await.private(), "New board", "`0/0`").await;
    let mut page = Page::open(&links(&coach.press(&empty, "Full board").await.private())[0]).await;
    // Each side has an open three, so a slow move loses.
    for (point, stone) in ["h8", "e3", "i8", "d3", "j8", "c3"].into_iter().zip(["black", "white"].into_iter().cycle()) {
        page.send(json!({ "type": "put", "point": point, "stone": stone, "target": page.screen["board"]["target"] }))
            .await;
    }
    page.shows("c3").await;
    page.place("g8").await;
    page.shows("Move 1: G8").await;
    page.fill("Comment", "Both ends are open").await;
    page.shows("Both ends").await;

    let board = coach.act_until(picking(&coach.say("/studies").await.private(), "Open…", "1. Analysis"), "`0/1`").await;
    let post = coach.fill_until(&board, "Share", "Win at once, @everyone", "sets homework").await;
    says(&post, "will see your name");
    let begin = async |pupil: User<'_>| {
        let task = pupil.press_until(&post, "Try it yourself", "Homework").await;
        // The pad's frame is placed by chance, and may have any point as a corner.
        let text = task.text().split("Framed").next().unwrap().to_owned();
        assert!(["forced", "G8", "Both ends"].iter().all(|secret| !text.contains(secret)), "{text}");
        task
    };
    let (right, wrong, slow) = (PLAYERS[1], PLAYERS[2], PLAYERS[3]);
    // The solver accepts the other open four too.
    let task = begin(rig.user(right)).await;
    let next = rig.user(right).type_until(&task, "k8", "K8 wins too").await;
    rig.user(right).act(rig.user(right).filling(&task, "⌨", "o1").await).await;
    let five = if next.text().contains("reply is G8") { "l8" } else { "g8" };
    rig.user(right).type_until(&next, five, "Solved").await;
    let missed = rig.user(wrong).type_until(&begin(rig.user(wrong)).await, "o15", "not the solution").await;
    says(&rig.user(slow).type_until(&begin(rig.user(slow)).await, "g8", "G8 is right").await, "Both ends are open");

    rig.stop().await;
    rig.start_binary().await;
    let (coach, pupil) = (rig.user(ONE), rig.user(wrong));
    let solution = pupil.press_until(&missed, "Show the answer", "forced win").await;
    pupil.press_until(&solution, "▶", "Both ends are open").await;
    pupil.type_until(&pupil.press_until(&missed, "Try again", "to play").await, "g8", "G8 is right").await;
    let answers = coach.press(&post, "Answers").await.private();
    for line in
        ["Tried by 3. Solved at the first try by 1", "2** · K8 · ✅", "3** · O15 · ❌", "4** · G8 · not finished"]
    {
        says(&answers, line);
    }
    let own = pupil.press(&post, "Answers").await.private().text();
    assert!(own.contains("O15") && !own.contains("K8"), "{own}");
    pupil.press(&pupil.say("/forget").await.private(), "Erase my data").await;
    says(&coach.press(&post, "Answers").await.private(), "Tried by 2");
}

#[tokio::test(flavor = "multi_thread")]
async fn where_nothing_is_proved_the_teachers_line_is_the_solution() {
    let rig = Rig::new().await;
    let (teacher, pupil) = rig.pair();
    let board =
        teacher.press_until(&teacher.say_until("/analyse moves:h8 h9 i9 g7", "`4/4`").await, "|◀", "`0/4`").await;
    let post = teacher
        .fill_until(&teacher.press_until(&board, "▶", "`1/4`").await, "Share", "Our line?", "sets homework")
        .await;
    let task = pupil.press_until(&post, "Try it yourself", "Homework").await;
    let peek = control(&task, "⌨")["custom_id"]
        .as_str()
        .unwrap()
        .replace(r#"{"type":{"homework":"#, r#"{"homework":["#)
        .replace("}}", r#","ShowSolution"]}"#);
    pupil.act(Act::Press { message: task.clone(), custom_id: peek, value: None }).await.refused("out of date");
    let again =
        pupil.press_until(&pupil.type_until(&task, "i9", "not the solution").await, "Try again", "to play").await;
    pupil.type_until(&pupil.type_until(&again, "h9", "The reply is I9").await, "g7", "Solved").await;
    says(&teacher.press(&post, "Answers").await.private(), "I9 · ❌");
}
