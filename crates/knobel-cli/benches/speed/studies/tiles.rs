//! Korf and Felner's 24-puzzles, exactly and quickly.

use knobel::text::grouped;

use crate::bench::Bench;
use crate::binary::{Cache, count};
use crate::instances::{self, Listed};
use crate::measure::{real, rounded};
use crate::{Result, page};

/// Those that took their authors the fewest nodes.
const EASIEST: [usize; 10] = [38, 40, 25, 32, 44, 37, 30, 13, 1, 28];

fn korf_50(bench: &Bench) -> Result<Vec<Listed>> {
    let directory = bench.instances.as_ref().ok_or("this section needs --instances")?;
    instances::listed(&directory.join("korf50.tsv"))
}

pub fn ten_24_puzzles(bench: &Bench) -> Result<String> {
    let all = korf_50(bench)?;
    let row = |number: usize| {
        let Listed { tiles, shortest } = all.get(number - 1).ok_or("the set is too short")?;
        let solve = format!("tiles solve '{tiles}' --goal blank-first");
        let (run, answers) =
            bench.knobel.ask(&solve, "", Cache::After("tables build tiles-5x5"))?;
        if count(&answers[0]["length"])? != *shortest {
            return Err(format!("puzzle {number} was not solved in {shortest} moves").into());
        }
        let nodes = grouped(count(&answers[0]["nodes"])?);
        Ok(vec![number.to_string(), shortest.to_string(), nodes, run.time()])
    };
    let rows: Vec<_> = EASIEST.into_iter().map(row).collect::<Result<_>>()?;
    Ok(page::table(&["Number:", "Moves:", "Nodes:", "Time:"], rows))
}

pub fn quick(bench: &Bench) -> Result<String> {
    let all = korf_50(bench)?;
    let batch = all.iter().map(|it| it.tiles.as_str()).collect::<Vec<_>>().join("\n");
    let solve = "tiles solve --batch - --fast";
    let (run, answers) = bench.knobel.ask(
        &format!("{solve} --goal blank-first --threads 1"),
        &batch,
        Cache::Empty,
    )?;
    let excess = |(answer, listed): (&serde_json::Value, &Listed)| {
        Ok(100.0 * (real(count(&answer["length"])?) / real(listed.shortest) - 1.0))
    };
    let excesses: Vec<f64> = answers.iter().zip(&all).map(excess).collect::<Result<_>>()?;
    let puzzles = real(all.len() as u64);
    let (mean, worst) =
        (excesses.iter().sum::<f64>() / puzzles, excesses.into_iter().fold(0.0, f64::max));
    let small = vec![
        "Korf and Felner's 50, on one thread".to_owned(),
        format!("{}% over the shortest on average, {}% at worst", rounded(mean), rounded(worst)),
        format!("{:.2} s each", run.seconds / puzzles),
    ];

    let huge = "tiles random 100x100 --seed 1";
    let (run, answers) =
        bench.knobel.ask(solve, &bench.knobel.draw(huge)?.concat(), Cache::Empty)?;
    let ratio = real(count(&answers[0]["length"])?) / real(count(&answers[0]["lower_bound"])?);
    let huge = vec![format!("`{huge}`"), format!("{ratio:.2} times the lower bound"), run.time()];
    Ok(page::table(&["Positions", "Length", "Time:"], [small, huge]))
}
