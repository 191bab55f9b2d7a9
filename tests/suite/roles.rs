//! Roles for rating bands, and the ways in which they must not give power.

use std::time::Duration;

use gomoku::internal::sandbox::{Effect, PLAYERS};

use crate::support::*;

const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_ROLES: u64 = 1 << 28;

fn members(rig: &Rig, role: &str) -> Vec<Id> {
    rig.discord.world().role(role).unwrap().members.iter().copied().collect()
}

fn set_permissions(rig: &Rig, role: &str, permissions: u64) {
    rig.discord.world().role(role).unwrap().permissions = permissions;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_role_follows_the_rating_and_goes_with_its_tie_or_its_player() {
    let rig = Rig::timed().await;
    let (admin, two) = rig.game("", "h8 h9").await;
    rig.discord.world().role("Club").unwrap().members.insert(PLAYERS[7]);
    admin.say("/server roles role:@Club min_rating:0").await.private();
    says(&admin.say("/server roles role:@Masters min_rating:1600").await.private(), "rating from 1600");
    admin.say("/server rating player:1003 rating:1600").await.public();
    admin.say("/resign").await.public();
    rig.inject("PUT /guilds", Effect::FalseStatus(500));
    rig.advance(3 * MINUTE).await;
    assert_eq!([members(&rig, "Club"), members(&rig, "Masters")], [vec![ONE, PLAYERS[7]], vec![TWO, ONLOOKER]]);

    // Discord takes the roles of someone who leaves the server.
    rig.discord.world().role("Masters").unwrap().members.remove(&TWO);
    two.say("/stats").await.public();
    rig.until_count("SELECT COUNT(*) FROM role_holders WHERE is_given = 0", |count| count == 1).await;
    rig.advance(3 * MINUTE).await;
    assert_eq!(members(&rig, "Masters"), [TWO, ONLOOKER]);

    // A role that has gained a permission is no longer given, but is still taken away.
    set_permissions(&rig, "Club", MANAGE_SERVER);
    admin.say("/server rating player:1003 rating:1599").await.public();
    rig.advance(3 * MINUTE).await;
    assert_eq!([members(&rig, "Club"), members(&rig, "Masters")], [vec![ONE, PLAYERS[7]], vec![TWO]]);
    says(&admin.say("/server roles").await.private(), "Clear its permissions");

    two.press(&two.say("/forget").await.private(), "Erase my data").await.private();
    admin.say("/server roles role:@Club remove:true").await.private();
    rig.settle().await;
    assert_eq!([members(&rig, "Club"), members(&rig, "Masters")], [vec![PLAYERS[7]], vec![]]);
    assert_eq!(rig.count("SELECT COUNT(*) FROM role_holders").await, 0);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_role_that_was_being_given_at_a_kill_is_still_taken_back() {
    let mut rig = Rig::new().await;
    rig.user(ONE).say("/server rating player:1002 rating:2000").await.public();
    rig.inject("PUT /guilds", Effect::SlowAnswer(Duration::from_secs(5)));
    rig.user(ONE).say("/server roles role:@Masters min_rating:1600").await.private();
    rig.until("the role", |world| {
        world.roles.values().any(|role| role.name == "Masters" && !role.members.is_empty()).then_some(())
    })
    .await;
    rig.stop().await;
    rig.start_binary().await;
    rig.user(ONE).say("/server roles role:@Masters remove:true").await.private();
    rig.until_count("SELECT COUNT(*) FROM role_holders", |count| count == 0).await;
    assert!(members(&rig, "Masters").is_empty());
}

#[tokio::test(flavor = "multi_thread")]
async fn nobody_gains_power_by_tying_a_role() {
    let rig = Rig::new().await;
    let (admin, two) = rig.pair();
    let tie = |role: &str| format!("/server roles role:@{role} min_rating:0");
    two.say(&tie("Masters")).await.refused("Manage Server");
    admin.say(&tie("Moderators")).await.refused("Clear its permissions");
    admin.say(&tie("gomoku")).await.refused("belongs to an app");
    admin.say(&tie("Admins")).await.refused("higher than this one");
    admin.say("/server roles role:@Masters").await.refused("Give `role` with one of these");

    let junior = rig.user(PLAYERS[4]);
    set_permissions(&rig, "Juniors", MANAGE_SERVER | MANAGE_ROLES);
    junior.say(&tie("Masters")).await.refused("higher than this one");
    set_permissions(&rig, "gomoku", 0);
    admin.say(&tie("Masters")).await.refused("I need the Manage Roles permission");
    set_permissions(&rig, "Admins", MANAGE_SERVER);
    admin.say(&tie("Masters")).await.refused("Manage Roles permission yourself");
    assert_eq!(rig.count("SELECT COUNT(*) FROM roles").await, 0);
}
